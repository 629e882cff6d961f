//! The kernel for many moves, where losing piles tend to be sparse.
//!
//! The marks on a block are the sums *losing pile + move*. Either side of that sum can be held as
//! a list or as a row of bits, which gives three ways to find them, and parity gives a fourth.
//! Each block takes the cheapest.

use super::listing::{FEW_EVEN, GROUP, Listing};
use super::tape::{Tape, ones, or_from, shifted_up};
use crate::Result;
use crate::cpu::Cpu;
use crate::meter::Meter;

/// Blocks are whole tiles. A tile is 8 AVX-512 registers, in which [`Way::Pull`] accumulates.
pub(super) const TILE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    /// For each move, OR in the losing piles as shifted bits. Suits dense losing piles.
    Pull,
    /// For each losing pile, OR in the moves as shifted bits. Suits dense moves.
    Stamp,
    /// For each pair, set one byte. Suits games where both are sparse, such as squares.
    Scatter,
    /// Suits primes, where nearly all moves and losing piles are odd. Stamp the few even losing
    /// piles and pull the few even moves. The other sums are even, so pull those only until every
    /// even pile is marked.
    Parity,
}

#[derive(Debug)]
pub(super) struct Many {
    moves: Vec<u64>,
    /// The whole words of the moves, by their further bits: one shift then serves a whole class.
    classes: Vec<Vec<usize>>,
    /// The even moves, if there are few.
    even_moves: Option<Vec<u64>>,
    /// Bit 64 + m for each move m that is at most `stamp_reach`.
    stamp: Vec<u64>,
    stamp_reach: u64,
    /// The marks of [`Way::Scatter`]. A `u16` index cannot be out of bounds.
    bytes: Vec<u8>,
    marks: Vec<u64>,
    /// Replaces the choice by cost, so that tests reach every way.
    pub forced: Option<Way>,
}

impl Many {
    pub fn new(moves: Vec<u64>, block: usize, meter: &mut Meter) -> Result<Self> {
        let largest = moves.last().copied().unwrap_or(0);
        // A stamp of sparse moves would never be chosen, so it is built only for use within a block.
        let dense = moves.len() as u64 >= largest / 256;
        let stamp_reach = if dense { largest } else { largest.min(64 * block as u64) };
        let mut stamp = meter.filled(0, stamp_reach / 64 + 4)?;
        let mut classes = vec![Vec::new(); 64];
        for &m in &moves {
            let class = &mut classes[m as usize % 64];
            meter.make_room(class, 1)?;
            class.push(m as usize / 64);
            if m <= stamp_reach {
                stamp[m as usize / 64 + 1] |= 1 << (m % 64);
            }
        }
        let even = || moves.iter().copied().filter(|m| m % 2 == 0);
        let even_moves = (even().count() <= FEW_EVEN).then(|| even().collect());
        Ok(Self {
            moves,
            even_moves,
            classes,
            stamp,
            stamp_reach,
            bytes: Vec::new(),
            marks: Vec::new(),
            forced: None,
        })
    }

    /// Finds the losing piles among those not `taken`, in the newest words of `tape`, which are
    /// zeros and end before pile `end`.
    pub fn fill(
        &mut self,
        cpu: Cpu,
        tape: &mut Tape,
        listing: &Listing,
        taken: &[u64],
        end: u64,
        meter: &mut Meter,
    ) -> Result<()> {
        let len = taken.len();
        let start = end - 64 * len as u64;
        let legal = self.moves.partition_point(|&m| m < end);
        let largest = self.moves[..legal].last().copied().unwrap_or(0);
        let reach = largest.min(start);
        let (way, cost) = self.cheapest(legal as u64, listing, start, reach, len as u64);
        meter.charge(cost)?;
        if way == Way::Scatter && self.bytes.is_empty() {
            self.bytes = meter.filled(0, 1 << 16)?;
        }
        self.marks.clear();
        self.marks.extend(taken);
        let cost = cpu.run(
            #[inline(always)]
            || {
                let mut further_cost = 0;
                match way {
                    Way::Parity => {
                        further_cost = self.by_parity(&tape.words, listing, legal, start)
                    }
                    Way::Pull => self.pull(&tape.words, end),
                    Way::Stamp => self.stamp_past(tape.newest(reach.div_ceil(64) as usize + len)),
                    Way::Scatter => self.scatter(listing, legal, start),
                }
                let first = tape.words.len() - len;
                further_cost + self.settle(&mut tape.words[first..])
            },
        );
        meter.charge(cost)
    }

    /// The cheapest way with its cost in cycles, for `len` words from pile `start`.
    fn cheapest(
        &self,
        moves: u64,
        listing: &Listing,
        start: u64,
        reach: u64,
        len: u64,
    ) -> (Way, u64) {
        let live = listing.count_from(start - reach);
        // Rows of bits stream from the L2 cache, the L3 cache or main memory, by their length.
        let slowness = 1 + u64::from(reach > 1 << 23) + 2 * u64::from(reach > 1 << 26);
        let even = self.even_moves.as_ref().zip(listing.even_piles());
        let pairs =
            moves as f64 * live as f64 * (64 * len + GROUP) as f64 / (reach + 64 * len) as f64;
        let whole_stamp = self.moves.last().is_some_and(|&m| m <= self.stamp_reach);
        let ways = [
            Some((Way::Pull, (slowness * moves + 2 * moves.min(64)) * len / 3)),
            even.filter(|_| whole_stamp)
                .map(|(moves, piles)| (Way::Parity, (moves.len() + piles.len() + 40) as u64 * len)),
            whole_stamp.then(|| {
                (
                    Way::Stamp,
                    live * (slowness * len.min(self.stamp_reach / 64) / 2 + 16) + reach / 32,
                )
            }),
            Some((Way::Scatter, 24 * moves + 2 * pairs as u64 + 16 * len)),
        ];
        let rank = |&(way, cost): &(Way, u64)| (self.forced != Some(way), cost);
        ways.into_iter().flatten().min_by_key(rank).unwrap_or((Way::Pull, 0))
    }

    #[inline(always)]
    fn pull(&mut self, words: &[u64], end: u64) {
        let first = words.len() - self.marks.len();
        for (tile, marks) in self.marks.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let start = first + tile * TILE;
            for (shift, class) in self.classes.iter().enumerate() {
                if class.is_empty() {
                    continue;
                }
                let (mut below, mut sum) = (0, [0; TILE]);
                for &back in class.iter().take_while(|&&back| (back as u64) < end / 64) {
                    let source = &words[start - back - 1..][..=TILE];
                    below |= source[0];
                    for index in 0..TILE {
                        sum[index] |= source[index + 1];
                    }
                }
                marks[0] |= shifted_up(sum[0], below, shift as u32);
                for index in 1..TILE {
                    marks[index] |= shifted_up(sum[index], sum[index - 1], shift as u32);
                }
            }
        }
    }

    /// `words` is the past within reach, followed by the block.
    #[inline(always)]
    fn stamp_past(&mut self, words: &[u64]) {
        let past = &words[..words.len() - self.marks.len()];
        for (index, &word) in past.iter().enumerate() {
            for place in ones(word) {
                self.stamp_from((64 * (past.len() - index) - place) as u64);
            }
        }
    }

    /// Stamps for a losing pile that is `distance` below the block.
    #[inline(always)]
    fn stamp_from(&mut self, distance: u64) {
        if let Some(ahead) = self.stamp_reach.checked_sub(distance) {
            let len = self.marks.len().min(ahead as usize / 64 + 1);
            or_from(&mut self.marks[..len], &self.stamp, 64 + distance as usize);
        }
    }

    /// Returns the cost of the odd moves in cycles.
    #[inline(always)]
    fn by_parity(&mut self, words: &[u64], listing: &Listing, legal: usize, start: u64) -> u64 {
        const ODD_PILES: u64 = 0xaaaa_aaaa_aaaa_aaaa;
        for &pile in listing.even_piles().unwrap_or_default() {
            self.stamp_from(start - pile);
        }
        let (len, first_bit) = (self.marks.len() as u64, 64 * (words.len() - self.marks.len()));
        for &m in self.even_moves.iter().flatten().filter(|&&m| m < start + 64 * len) {
            or_from(&mut self.marks, words, first_bit - m as usize);
        }
        // A move that is shorter than the block reaches only part of it from the past, so those go last.
        let (short, long) =
            self.moves[..legal].split_at(self.moves[..legal].partition_point(|&m| m < 64 * len));
        let mut cost = 0;
        for &m in long.iter().chain(short) {
            or_from(&mut self.marks, words, first_bit - m as usize);
            cost += len / 2;
            if self.marks.iter().all(|marks| marks | ODD_PILES == u64::MAX) {
                break;
            }
        }
        cost
    }

    /// The listing gives whole groups, so some marks fall into a margin on either side.
    #[inline(always)]
    fn scatter(&mut self, listing: &Listing, legal: usize, start: u64) {
        let Some(bytes) = self.bytes.first_chunk_mut::<{ 1 << 16 }>() else { return };
        let piles = 64 * self.marks.len();
        bytes[GROUP as usize..][..piles].fill(0);
        for &m in &self.moves[..legal] {
            let shift = (m + GROUP).wrapping_sub(start) as u16;
            for &pile in
                listing.around(start.saturating_sub(m), start.min(start + piles as u64 - m))
            {
                bytes[usize::from(pile.wrapping_add(shift))] = 1;
            }
        }
        let (eights, _) = bytes[GROUP as usize..][..piles].as_chunks::<8>();
        for (marks, eights) in self.marks.iter_mut().zip(eights.chunks_exact(8)) {
            for (index, &eight) in eights.iter().enumerate() {
                // The product collects the low bit of each byte in its top byte.
                *marks |= u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
                    << (8 * index);
            }
        }
    }

    /// Walks up the block: an unmarked pile loses, and stamps the rest. Returns the cost in cycles.
    #[inline(always)]
    fn settle(&mut self, losing: &mut [u64]) -> u64 {
        let inside = self.moves.partition_point(|&m| m < 64 * losing.len() as u64);
        let span = self.moves[..inside].last().map_or(0, |&m| m as usize / 64 + 2);
        let mut cost = 3 * losing.len();
        for index in 0..losing.len() {
            let rest = &mut self.marks[index..losing.len().min(index + span.max(1))];
            while rest[0] != u64::MAX {
                let place = rest[0].trailing_ones() as usize;
                losing[index] |= 1 << place;
                rest[0] |= 1 << place;
                or_from(rest, &self.stamp, 64 - place);
                cost += 24 + rest.len() / 2;
            }
        }
        cost as u64
    }
}
