//! The values of a game that splits piles, by the rare-value method.
//!
//! The splits with a rare part give every common option of a pile ([`mask`](super::mask)), so the
//! first common value that they lack is its value, unless a smaller rare one is lacking too. That
//! none is, [`witness`] shows.

use super::mask::Mask;
use super::witness::{self, BLOCK, Witness};
use super::{Lap, periodicity};
use crate::cpu::Cpu;
use crate::meter::Meter;
use crate::moves::Code;
use crate::textbook::mex;
use crate::{Error, ErrorKind, Result};

/// A rare part costs about as much as this many piles add to a scan. With more, no mask is used.
const PILES_A_RARE_ONE: usize = 40;
/// A period is sought when the list has grown by this share of itself.
/// A smaller share would stop sooner after a period can be proved, and look more often.
const REVIEW: usize = 12;
/// Likewise for choosing the mask and the witnesses again.
const CHOICE: usize = 3;
/// A scan looks here first, as only parts of at least a block become witnesses.
const NEAR_PARTS: usize = BLOCK + 1024;
const MOST_VALUES: usize = 1 << 16;

#[derive(Debug)]
pub(super) struct Octal {
    pub cpu: Cpu,
    code: Code,
    splits: Vec<usize>,
    is_plain: bool,
    values: Vec<u16>,
    /// A power of two above every value, and so above every option.
    bound: usize,
    next_review: usize,
    next_choice: usize,
    mask: Mask,
    /// The rare piles from 1, with their values.
    rare: Vec<(u32, u16)>,
    /// For even and for odd piles, whether each value up to twice the bound is rare.
    is_rare: [Vec<u8>; 2],
    marks: Box<[u8; MOST_VALUES]>,
    witnesses: Vec<Vec<Witness>>,
}

/// What the witnesses have shown of one block.
#[derive(Default)]
struct Doubts {
    /// The values below this were looked at.
    checked: usize,
    /// Each value that is not shown to be an option of some piles, with those piles.
    open: Vec<(usize, u64)>,
    steps: u64,
}

impl Octal {
    pub fn new(code: Code, is_plain: bool) -> Self {
        Self {
            cpu: Cpu::best(),
            splits: code.splits().collect(),
            code,
            is_plain,
            values: Vec::new(),
            bound: 1,
            next_review: 0,
            next_choice: 0,
            mask: Mask::default(),
            rare: Vec::new(),
            is_rare: [vec![1; 8], vec![1; 8]],
            marks: vec![0; MOST_VALUES].try_into().expect("it has that length"),
            witnesses: Vec::new(),
        }
    }

    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// Lists one more block on the way to `goal`, and gives a lap once one is proved.
    pub fn advance(&mut self, goal: u64, meter: &mut Meter) -> Result<Option<Lap>> {
        if self.code.is_unequal {
            // No theorem covers this game, so each pile up to the goal must be listed.
            let piles = goal.saturating_sub(self.values.len() as u64);
            meter.room.expect(2 * u128::from(piles))?;
            meter.expect(piles as f64 * self.rare.len() as f64)?;
        }
        if self.bound > MOST_VALUES / 4 || self.values.len() >= u32::MAX as usize / 2 {
            let message =
                "the list ends where values pass 2^14 or piles 2^31; ask about smaller piles";
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        meter.room.make_room(&mut self.values, BLOCK)?;
        meter.room.make_room(&mut self.rare, BLOCK)?;
        let steps = match self.is_plain {
            true => self.plain_block(),
            false => self.cpu.run(
                #[inline(always)]
                || self.block(),
            ),
        };
        meter.charge(steps)?;
        if self.values.len() < self.next_review {
            return Ok(None);
        }
        self.next_review = self.values.len() + self.values.len() / REVIEW;
        if !self.is_plain && self.values.len() >= self.next_choice {
            self.next_choice = self.values.len() + self.values.len() / CHOICE;
            self.choose_mask(meter)?;
            let bytes = 2 * self.bound * witness::wanted(self.bound) * size_of::<Witness>();
            meter.room.expect(bytes as u128)?;
            let chosen = |&take| witness::chosen(&self.values, self.bound, take);
            self.witnesses = self.splits.first().map(chosen).unwrap_or_default();
        }
        Ok(periodicity::lap(&self.values, self.code.largest_take())
            .filter(|_| !self.code.is_unequal))
    }

    /// Just past the largest small part of a split of `rest` coins.
    fn parts_end(&self, rest: usize) -> usize {
        if self.code.is_unequal { rest.div_ceil(2) } else { rest / 2 + 1 }
    }

    fn plain_block(&mut self) -> u64 {
        for _ in 0..BLOCK {
            let (pile, values) = (self.values.len(), &self.values);
            let rests = self.splits.iter().filter_map(|&take| pile.checked_sub(take));
            let splits = rests.flat_map(|rest| {
                (1..self.parts_end(rest)).map(move |it| values[it] ^ values[rest - it])
            });
            let value = mex(self
                .code
                .whole_options(pile)
                .map(|left| values[left])
                .chain(splits)
                .map(u32::from));
            self.values.push(value as u16);
            self.bound = self.bound.max((value as usize + 1).next_power_of_two());
        }
        (2 * BLOCK * self.values.len() * self.splits.len() + BLOCK) as u64
    }

    fn choose_mask(&mut self, meter: &mut Meter) -> Result<()> {
        let (best, rare) = Mask::best(&self.code, &self.values, self.bound);
        let mask = if rare * PILES_A_RARE_ONE < self.values.len() { best } else { Mask::default() };
        if mask != self.mask {
            meter.room.make_room(&mut self.rare, rare)?;
            let piles = (0..).zip(self.values.iter().copied()).skip(1);
            self.rare.clear();
            self.rare.extend(
                piles.filter(|it| mask.bits > 0 && mask.is_rare(it.1.into(), it.0 as usize)),
            );
            self.mask = mask;
            self.sort_values();
        }
        Ok(())
    }

    fn sort_values(&mut self) {
        let values = 0..(2 * self.bound).clamp(8, MOST_VALUES);
        self.is_rare = [0, 1]
            .map(|pile| values.clone().map(|it| self.mask.is_rare(it, pile).into()).collect());
    }

    #[inline(always)]
    fn block(&mut self) -> u64 {
        let (first, mut doubts) = (self.values.len(), Doubts::default());
        for pile in first..first + BLOCK {
            let common = self.first_lacking_common(pile);
            let value = self.first_lacking_rare(pile, common, &mut doubts).unwrap_or(common);
            self.values.push(value as u16);
            if self.mask.bits > 0 && self.mask.is_rare(value, pile) {
                self.rare.push((pile as u32, value as u16));
            }
            if value >= self.bound {
                self.bound *= 2;
                self.sort_values();
            }
        }
        doubts.steps + (BLOCK * (40 + 3 * self.rare.len() * self.splits.len() / 2)) as u64
    }

    /// Or a number above all options, where no value is common.
    #[inline(always)]
    fn first_lacking_common(&mut self, pile: usize) -> usize {
        let (values, marks, is_rare) = (&self.values, &mut *self.marks, &self.is_rare[pile % 2]);
        if self.mask.bits == 0 {
            return self.bound + 1;
        }
        marks[..is_rare.len()].copy_from_slice(is_rare);
        for left in self.code.whole_options(pile) {
            marks[values[left] as usize] = 1;
        }
        for rest in self.splits.iter().filter_map(|&take| pile.checked_sub(take)) {
            let fitting =
                self.rare.iter().rposition(|it| (it.0 as usize) < rest).map_or(0, |it| it + 1);
            let values = &values[..rest];
            let option =
                |&(part, value): &(u32, u16)| (value ^ values[rest - part as usize]) as usize;
            // A read waits until the place of each earlier write is known, so several reads go first.
            let (groups, others) = self.rare[..fitting].as_chunks::<8>();
            for [a, b, c, d, e, f, g, h] in groups {
                for found in [
                    option(a),
                    option(b),
                    option(c),
                    option(d),
                    option(e),
                    option(f),
                    option(g),
                    option(h),
                ] {
                    marks[found] = 1;
                }
            }
            others.iter().for_each(|part| marks[option(part)] = 1);
        }
        // Two equal parts, which Grundy's game forbids, have marked only 0. That is rare for an even pile.
        let words = marks[..is_rare.len()]
            .as_chunks()
            .0
            .iter()
            .map(|&it| !u64::from_le_bytes(it) & 0x0101_0101_0101_0101);
        let lacking = words.enumerate().find(|it| it.1 != 0);
        lacking
            .map_or(is_rare.len(), |(index, word)| 8 * index + word.trailing_zeros() as usize / 8)
    }

    #[inline(always)]
    fn first_lacking_rare(
        &mut self,
        pile: usize,
        below: usize,
        doubts: &mut Doubts,
    ) -> Option<usize> {
        let (first, lane) = (pile - pile % BLOCK, pile % BLOCK);
        let mut index = 0;
        loop {
            if let Some(&(value, lanes)) = doubts.open.get(index) {
                if value >= below {
                    return None;
                }
                if lanes >> lane & 1 == 1 && !self.has_option(pile, value, &mut doubts.steps) {
                    return Some(value);
                }
                index += 1;
            } else if doubts.checked < below {
                let value = doubts.checked;
                let wanted = [0, 1].map(|pile| self.mask.is_rare(value, pile));
                if wanted.contains(&true) {
                    let witnesses = self.witnesses.get(value).map_or(&[][..], Vec::as_slice);
                    let (lanes, steps) = witness::uncovered(witnesses, &self.values, first, wanted);
                    doubts.open.extend((lanes != 0).then_some((value, lanes)));
                    doubts.steps += steps;
                }
                doubts.checked += 1;
            } else {
                return None;
            }
        }
    }

    /// Decides by looking at all moves, and keeps what it finds as a witness.
    #[inline(always)]
    fn has_option(&mut self, pile: usize, value: usize, steps: &mut u64) -> bool {
        let wanted = value as u16;
        if self.code.whole_options(pile).any(|left| self.values[left] == wanted) {
            return true;
        }
        for parts in [BLOCK..NEAR_PARTS, 1..BLOCK, NEAR_PARTS..usize::MAX] {
            for &take in self.splits.iter().filter(|&&take| take < pile) {
                let (rest, start) = (pile - take, parts.start);
                let end = parts.end.min(self.parts_end(rest));
                let found = witness::scan(&self.values, rest, start..end, wanted);
                *steps += 60 + found.unwrap_or(end).saturating_sub(start) as u64 / 12;
                let Some(part) = found else { continue };
                if part >= BLOCK {
                    self.witnesses.resize(self.witnesses.len().max(value + 1), Vec::new());
                    let witnesses = &mut self.witnesses[value];
                    witnesses.truncate(2 * witness::wanted(self.bound));
                    witnesses.push(Witness {
                        lag: (take + part) as u32,
                        partner: self.values[part] ^ wanted,
                    });
                }
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::Ruleset;
    use crate::{Limits, Method};

    #[test]
    fn every_instruction_set_gives_the_plain_values() {
        for name in ["0.16", "0.56", "0.127", "0.6", "0.354", "0.007", "4.045", "grundy"] {
            let Some(Ok(Ruleset::Splitting(code))) = Ruleset::parse(name) else { panic!("{name}") };
            let listed = |cpu, is_plain| {
                let meter = &mut Meter::new(&Limits::default(), Method::Sieve);
                let mut octal = Octal { cpu, ..Octal::new(code.clone(), is_plain) };
                (0..150).for_each(|_| _ = octal.advance(0, meter).unwrap());
                octal.values
            };
            let plain = listed(Cpu::best(), true);
            assert!(Cpu::available().all(|cpu| listed(cpu, false) == plain), "{name}");
        }
    }
}
