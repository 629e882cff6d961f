//! The values of a game that splits piles, by the rare-value method.
//!
//! The splits with a rare part give every common option of a pile ([`mask`](super::mask)), so the
//! first common value that they lack is its value, unless a smaller rare one is lacking too. That
//! none is, [`witness`] shows. Both kinds of split are tried on a block of piles at once, in
//! [`planes`](super::planes).

use super::code::Code;
use super::mask::Mask;
use super::planes::{BLOCK, Lanes, Planes, Split};
use super::rare::Rare;
use super::{Lap, periodicity, witness};
use crate::cpu::Cpu;
use crate::meter::Meter;
use crate::textbook::mex;
use crate::{Error, ErrorKind, Result};
use fearless_simd::{Simd, dispatch};

/// With more than one rare pile in so many, marking them costs more than scans do, and no mask is used.
const PILES_A_RARE_ONE: usize = 5;
/// A period is sought when the list has grown by this share of itself.
/// A smaller share would stop sooner after a period can be proved, and look more often.
const REVIEW: usize = 12;
/// Likewise for choosing the mask and the witnesses again.
const CHOICE: usize = 3;
/// A scan looks here first, as only parts of at least a block become witnesses.
const NEAR_PARTS: usize = BLOCK + 1024;
/// So many splits are tried for a value, and more only when a pile needs them. More at a time would be
/// wasted on values that no pile gets to, and fewer would leave more doubts to walk through.
const AT_A_TIME: usize = 128;
/// A `u16` holds four times as many, which leaves room for what one block adds.
const MOST_VALUES: usize = 1 << 14;

// About how many cycles each takes.
const PILE_COST: usize = 80;
const MARK_COST: usize = 2;
const SPLIT_COST: usize = 5;
const SCAN_COST: usize = 60;
/// How many splits a scan compares in a cycle.
const SCANNED_SPLITS: usize = 12;

#[derive(Debug)]
pub(super) struct Octal {
    pub cpu: Cpu,
    code: Code,
    /// The amounts that a move may take with a split.
    splits: Vec<usize>,
    is_plain: bool,
    values: Vec<u16>,
    /// A power of two above every value, and so above every option.
    bound: usize,
    next_review: usize,
    next_choice: usize,
    mask: Mask,
    rare: Rare,
    planes: Planes,
    /// For each value. All are within reach of the planes.
    witnesses: Vec<Vec<Split>>,
}

/// What the planes have shown of one block.
#[derive(Default)]
struct Doubts {
    /// The values below this were looked at.
    checked: u16,
    /// By rising value.
    open: Vec<Doubt>,
    steps: usize,
}

/// A value that is not shown to be an option of some piles. It is rare for all of them, or for none.
struct Doubt {
    piles: Lanes,
    value: u16,
    /// How many of the splits that might show it were tried.
    tried: usize,
}

impl Octal {
    pub fn new(code: Code, is_plain: bool) -> Self {
        Self {
            cpu: Cpu::best(),
            splits: code.splits().collect(),
            rare: Rare::new(&code.takes()),
            code,
            is_plain,
            values: Vec::new(),
            bound: 1,
            next_review: 0,
            next_choice: 0,
            mask: Mask::default(),
            planes: Planes::default(),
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
            let least_cost = PILE_COST + self.rare.in_planes.len() / 4;
            meter.expect(piles as f64 * least_cost as f64)?;
        }
        if self.bound > MOST_VALUES || self.values.len() >= u32::MAX as usize / 2 {
            let message =
                "the list ends where values pass 2^14 or piles 2^31; ask about smaller piles";
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        meter.room.make_room(&mut self.values, BLOCK)?;
        let steps = if self.is_plain {
            self.plain_block()
        } else {
            self.prepare(meter)?;
            dispatch!(self.cpu.0, simd => self.block(simd))
        };
        meter.charge(steps)?;
        if self.code.is_unequal || self.values.len() < self.next_review {
            return Ok(None);
        }
        self.next_review = self.values.len() + self.values.len() / REVIEW;
        Ok(periodicity::lap(&self.values, self.code.largest_take()))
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
        (4 * BLOCK * self.values.len() * self.splits.len() + BLOCK) as u64
    }

    /// Brings all that is kept beside the values up to date. After a failure it can be called again.
    fn prepare(&mut self, meter: &mut Meter) -> Result<()> {
        let (listed, reach) = (self.values.len(), self.planes.reach());
        self.planes.update(&self.values, self.bound, &mut meter.room)?;
        if self.planes.reach() < reach {
            self.witnesses.clear();
            self.next_choice = 0;
        }
        if listed >= self.next_choice {
            self.choose_mask(meter)?;
            let bytes = 2 * self.bound * witness::wanted(self.bound) * size_of::<Split>();
            meter.room.expect(bytes as u128)?;
            let chosen =
                |&take| witness::chosen(&self.values, self.bound, take, self.planes.reach());
            self.witnesses = self.splits.first().map(chosen).unwrap_or_default();
            self.next_choice = listed + listed / CHOICE;
        }
        self.rare.make_room(BLOCK * self.splits.len(), &mut meter.room)?;
        self.rare.sort(listed, self.bound, &self.planes);
        Ok(())
    }

    fn choose_mask(&mut self, meter: &mut Meter) -> Result<()> {
        let (best, rare) = Mask::best(&self.code, &self.values, self.bound);
        let mask = if rare * PILES_A_RARE_ONE < self.values.len() { best } else { Mask::default() };
        if mask != self.mask {
            self.rare.make_room(rare * self.splits.len(), &mut meter.room)?;
            self.rare.reset(&self.code.takes());
            self.mask = mask;
            (1..self.values.len()).for_each(|pile| self.note(pile));
        }
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, pile: usize) {
        if self.mask.bits > 0 && self.mask.is_rare(self.values[pile].into(), pile) {
            self.rare.add(pile, self.values[pile], &self.splits);
        }
    }

    #[inline(always)]
    fn block(&mut self, simd: impl Simd) -> u64 {
        let (first, mut doubts) = (self.values.len(), Doubts::default());
        for pile in first..first + BLOCK {
            self.rare.mark(simd, &self.values, self.bound);
            if self.code.is_unequal && pile % 2 == 0 {
                // Two equal parts, which this game forbids, may have marked it. It is rare, so a scan decides.
                self.rare.set_zero(pile, false);
            } else if self.code.may_take(pile, false) {
                self.rare.set_zero(pile, true);
            }
            let value = self.first_lacking(simd, pile, &mut doubts);
            self.values.push(value);
            self.note(pile);
            if value as usize >= self.bound {
                self.bound *= 2;
            }
        }
        (doubts.steps + BLOCK * (PILE_COST + MARK_COST * self.rare.marks_a_pile())) as u64
    }

    #[inline(always)]
    fn first_lacking(&mut self, simd: impl Simd, pile: usize, doubts: &mut Doubts) -> u16 {
        let (lane, mut index) = (pile % BLOCK, 0);
        loop {
            let lacks = |doubt: &Doubt| {
                (doubt.piles[lane / 64] >> (lane % 64) & 1 == 1)
                    & !self.rare.is_marked(pile, doubt.value)
            };
            let Some(skipped) = doubts.open[index..].iter().position(lacks) else {
                index = doubts.open.len();
                self.doubt_next_value(doubts);
                continue;
            };
            index += skipped;
            let Doubt { piles, value, tried } = &mut doubts.open[index];
            let is_rare = self.mask.is_rare((*value).into(), pile);
            let splits = match is_rare {
                true => self.witnesses.get(*value as usize).map_or(&[][..], Vec::as_slice),
                false => &self.rare.in_planes,
            };
            if *tried < splits.len() {
                piles[..lane / 64].fill(0);
                let splits = &splits[*tried..splits.len().min(*tried + AT_A_TIME)];
                doubts.steps += SPLIT_COST * self.planes.strike(simd, *value, splits, piles);
                *tried += splits.len();
                if *piles == Lanes::default() {
                    doubts.open.remove(index);
                }
            } else if is_rare && self.has_split(pile, *value, &mut doubts.steps) {
                index += 1;
            } else {
                return *value;
            }
        }
    }

    #[inline(always)]
    fn doubt_next_value(&self, doubts: &mut Doubts) {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let value = doubts.checked;
        let is_alike = self.mask.is_rare(value.into(), 0) == self.mask.is_rare(value.into(), 1);
        for &piles in if is_alike { &[u64::MAX][..] } else { &[EVEN, !EVEN] } {
            doubts.open.push(Doubt { piles: [piles; _], value, tried: 0 });
        }
        doubts.checked += 1;
    }

    /// Decides by looking at all splits, and keeps what it finds as a witness.
    #[inline(always)]
    fn has_split(&mut self, pile: usize, option: u16, steps: &mut usize) -> bool {
        for parts in [BLOCK..NEAR_PARTS, 1..BLOCK, NEAR_PARTS..usize::MAX] {
            for &take in self.splits.iter().filter(|&&take| take < pile) {
                let (rest, start) = (pile - take, parts.start);
                let end = parts.end.min(self.parts_end(rest));
                let found = witness::scan(&self.values, rest, start..end, option);
                *steps += SCAN_COST + found.unwrap_or(end).saturating_sub(start) / SCANNED_SPLITS;
                let Some(part) = found else { continue };
                let split = Split { lag: (take + part) as u32, value: self.values[part] };
                if let Some(witnesses) = self.witnesses.get_mut(option as usize)
                    && self.planes.reaches(split)
                    && witnesses.len() < 2 * witness::wanted(self.bound)
                {
                    witnesses.push(split);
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
    use crate::{Limits, Method};

    #[test]
    fn every_instruction_set_gives_the_plain_values() {
        for name in ["0.16", "0.56", "0.127", "0.6", "0.354", "0.007", "4.045", "grundy"] {
            let code = Code::parse(name).map_or_else(Code::unequal_split, Result::unwrap);
            let listed = |cpu, is_plain, memory| {
                let meter =
                    &mut Meter::new(&Limits::default().with_max_memory(memory), Method::Sieve);
                let mut octal = Octal { cpu, ..Octal::new(code.clone(), is_plain) };
                (0..20).for_each(|_| _ = octal.advance(0, meter).unwrap());
                octal.values
            };
            let plain = listed(Cpu::best(), true, 1 << 30);
            assert!(Cpu::available().all(|cpu| listed(cpu, false, 1 << 30) == plain), "{name}");
            // The planes reach less far then.
            assert!(listed(Cpu::best(), false, 9 << 20) == plain, "{name}");
        }
    }
}
