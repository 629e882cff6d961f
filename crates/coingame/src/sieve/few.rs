//! The kernel for a few moves: each move is one shifted read of the losing piles.
//!
//! ```text
//!   small            near                  far
//! 1 ..... 63 | 64 ..... 64·stride - 1 | 64·stride .....
//!   settled    gathered word by word    gathered a stride at a time, with vectors
//! ```

use super::settle::{Lookup, Rounds, Scan, Settle};
use super::tape::{Tape, or_from, shifted_up};
use crate::Result;
use crate::cpu::Cpu;
use crate::meter::Meter;

/// About how many cycles a word takes through [`Lookup`].
const LOOKUP_COST: u64 = 28;
/// And through [`Scan`].
const SCAN_COST: u64 = 100;
/// Building a [`Lookup`] takes about this many cycles, so it waits until rounds have wasted as many.
const LOOKUP_PRICE: u64 = 600_000;

#[derive(Debug)]
pub(super) struct Few {
    has_one: bool,
    /// The moves from 2 to 63.
    small: Vec<u32>,
    /// Each as whole words and further bits.
    near: Vec<(usize, u32)>,
    far: Vec<u64>,
    /// In words.
    stride: usize,
    lookup: Option<Lookup>,
    wasted: u64,
}

impl Few {
    pub fn new(moves: &[u64]) -> Self {
        let (small, large) = moves.split_at(moves.partition_point(|&m| m < 64));
        let near_count = |stride: usize| large.partition_point(|&m| m < 64 * stride as u64);
        let cost = |&stride: &usize| {
            gather_cost(near_count(stride), large.len() - near_count(stride), stride)
        };
        let stride = [512, 256, 128, 64, 32, 16].into_iter().min_by_key(cost).unwrap_or(512);
        let (near, far) = large.split_at(near_count(stride));
        Self {
            has_one: small.first() == Some(&1),
            small: small.iter().filter(|&&m| m > 1).map(|&m| m as u32).collect(),
            near: near.iter().map(|&m| (m as usize / 64, m as u32 % 64)).collect(),
            far: far.to_vec(),
            stride,
            lookup: None,
            wasted: 0,
        }
    }

    fn rounds(&self) -> u32 {
        self.small.first().map_or(0, |smallest| 63 / smallest)
    }

    /// About how many cycles a word takes through [`Rounds`], or [`Scan`] in its place.
    fn rounds_cost(&self) -> u64 {
        let count = self.small.len() as u64;
        let one = 5 * u64::from(self.has_one);
        if count > 8 { SCAN_COST } else { u64::from(self.rounds() + 1) * (2 + count / 2 + one) }
    }

    /// Charges for `len` words, and builds the look-up table once it pays.
    pub fn prepare(&mut self, len: usize, meter: &mut Meter) -> Result<()> {
        let settling = if self.lookup.is_some() { LOOKUP_COST } else { self.rounds_cost() };
        self.wasted += len as u64 * settling.saturating_sub(LOOKUP_COST);
        if self.lookup.is_none() && self.wasted > LOOKUP_PRICE {
            self.build_lookup(meter)?;
        }
        let gathering = gather_cost(self.near.len(), self.far.len(), self.stride) / 16;
        meter.charge(len as u64 * (3 + settling + gathering))
    }

    pub fn build_lookup(&mut self, meter: &mut Meter) -> Result<()> {
        self.lookup = Lookup::new(self.small_bits(), meter)?;
        Ok(())
    }

    /// Bit m for each move m below 64.
    fn small_bits(&self) -> u64 {
        self.small.iter().fold(u64::from(self.has_one) << 1, |moves, m| moves | 1 << m)
    }

    /// Turns the marks in the newest `len` words of `tape`, which end before pile `end`, into
    /// losing piles.
    pub fn fill(&self, cpu: Cpu, tape: &mut Tape, carry: &mut u64, len: usize, end: u64) {
        let far = &self.far[..self.far.partition_point(|&m| m < end)];
        let block = Block { few: self, far, cpu, words: &mut tape.words, len, carry };
        match (&self.lookup, self.small.len()) {
            (Some(lookup), _) => block.sweep(lookup),
            (None, 0) => block.sweep_in_rounds::<0>(),
            (None, 1) => block.sweep_in_rounds::<1>(),
            (None, 2) => block.sweep_in_rounds::<2>(),
            (None, 3) => block.sweep_in_rounds::<3>(),
            (None, 4) => block.sweep_in_rounds::<4>(),
            (None, 5..=6) => block.sweep_in_rounds::<6>(),
            (None, 7..=8) => block.sweep_in_rounds::<8>(),
            (None, _) => block.sweep(&Scan(self.small_bits())),
        }
    }
}

/// About how many sixteenths of a cycle a word takes to gather.
fn gather_cost(near: usize, far: usize, stride: usize) -> u64 {
    (40 * near + far * (6 + 256 / stride)) as u64
}

struct Block<'a> {
    few: &'a Few,
    far: &'a [u64],
    cpu: Cpu,
    words: &'a mut [u64],
    len: usize,
    carry: &'a mut u64,
}

impl Block<'_> {
    /// `N` is at least the number of small moves; a move given twice does no harm.
    fn sweep_in_rounds<const N: usize>(self) {
        let small = &self.few.small;
        let moves: [u32; N] = std::array::from_fn(|index| small[index % small.len()]);
        let rounds = self.few.rounds();
        if self.few.has_one {
            self.sweep(&Rounds::<N, true> { moves, rounds });
        } else {
            self.sweep(&Rounds::<N, false> { moves, rounds });
        }
    }

    fn sweep(self, settler: &impl Settle) {
        let Self { few, far, cpu, words, len, carry } = self;
        cpu.run(
            #[inline(always)]
            || {
                let mut spill = *carry;
                for start in (words.len() - len..words.len()).step_by(few.stride) {
                    let end = words.len().min(start + few.stride);
                    let (past, present) = words[..end].split_at_mut(start);
                    for &m in far {
                        or_from(present, past, 64 * start - m as usize);
                    }
                    for index in start..end {
                        let mut marks = words[index];
                        for &(back, shift) in &few.near {
                            marks |=
                                shifted_up(words[index - back], words[index - back - 1], shift);
                        }
                        words[index] = settler.settle(marks, &mut spill);
                    }
                }
                *carry = spill;
            },
        );
    }
}
