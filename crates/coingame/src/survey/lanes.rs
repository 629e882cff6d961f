//! 512 games at once, one a bit.
//!
//! The sieve packs many piles of one game into a word. Here a word holds one pile of many games,
//! so a move is an AND and an OR, however small it is:
//!
//! ```text
//! wins[n] = OR over m of (has[m] AND loses[n - m])
//! ```

use crate::Sequence;
use crate::cpu::Cpu;
use crate::sieve::ones;
use fearless_simd::{dispatch, prelude::*, u64x8};
use std::array::from_fn;

pub(super) const LANES: usize = 512;
/// Piles between two slides of the rows. With a window, one plane stays well within the L1 cache.
const STRETCH: usize = 64;

/// A bit for each game.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Lanes([u64; LANES / 64]);

/// Left to itself, the compiler vectorises the loops over moves instead of those over lanes, which
/// is five times slower. So these name their vectors.
macro_rules! operation {
    ($name:ident, |$a:ident, $b:ident| $vector:expr) => {
        #[inline(always)]
        fn $name(self, simd: impl Simd, other: Self) -> Self {
            let ($a, $b) = (u64x8::load_array(simd, self.0), u64x8::load_array(simd, other.0));
            Self($vector.to_array())
        }
    };
}

impl Lanes {
    operation!(or, |a, b| a | b);
    operation!(and, |a, b| a & b);
    operation!(xor, |a, b| a ^ b);
    operation!(without, |a, b| a & !b);

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; _]
    }

    pub fn games(self) -> impl Iterator<Item = usize> {
        (0..LANES / 64)
            .flat_map(move |index| ones(self.0[index]).map(move |place| 64 * index + place))
    }
}

/// One run of a batch: `warmup` piles, then `span` more in which the last window may come back.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    /// At least 64, so that the window is whole.
    pub warmup: usize,
    pub span: usize,
}

/// The newest piles of one plane: up to 64 of the past, then a stretch. Its length is a power of
/// two, so that a mask replaces the check of an index.
type Row = [Lanes; 64 + STRETCH];

#[derive(Debug)]
pub(super) struct Batch {
    cpu: Cpu,
    sequence: Sequence,
    all: Lanes,
    window: usize,
    /// The moves that every game has.
    common: Vec<u8>,
    /// The other moves, each with the games that have it.
    varying: Vec<(u8, Lanes)>,
    /// The piles of each value, or for outcomes the losing piles.
    planes: Vec<Row>,
    /// The binary digits of Grundy values, which are fewer to compare than the planes.
    digits: Vec<Row>,
    /// Where the next pile goes in each row.
    next: usize,
    landmark: Vec<Lanes>,
}

impl Batch {
    pub fn new(cpu: Cpu, sequence: Sequence) -> Self {
        Self {
            cpu,
            sequence,
            all: Lanes::default(),
            window: 0,
            common: Vec::new(),
            varying: Vec::new(),
            planes: Vec::new(),
            digits: Vec::new(),
            next: 0,
            landmark: Vec::new(),
        }
    }

    /// Runs up to 512 `sets`, each with bit m - 1 for move m. Tells `found` each least period with
    /// the games that have it, whose preperiod is then below the warmup. Returns the other games.
    pub fn run(&mut self, sets: &[u64], pass: Pass, found: impl FnMut(usize, Lanes)) -> Lanes {
        dispatch!(self.cpu.0, simd => {
            self.load(sets);
            self.search(simd, pass, found)
        })
    }

    #[inline(always)]
    fn search(
        &mut self,
        simd: impl Simd,
        pass: Pass,
        mut found: impl FnMut(usize, Lanes),
    ) -> Lanes {
        for _ in 0..pass.warmup {
            self.step(simd);
        }
        self.landmark.clear();
        let rows = if self.sequence == Sequence::Grundy { &self.digits } else { &self.planes };
        for row in rows {
            self.landmark.extend(&row[self.next - self.window..self.next]);
        }
        let mut open = self.all;
        for period in 1..=pass.span {
            self.step(simd);
            let returned = open.without(simd, self.differences(simd));
            if !returned.is_empty() {
                found(period, returned);
                open = open.without(simd, returned);
                if open.is_empty() {
                    break;
                }
            }
        }
        open
    }

    #[inline(always)]
    fn load(&mut self, sets: &[u64]) {
        let (any, every) =
            sets.iter().fold((0, u64::MAX), |(any, every), set| (any | set, every & set));
        self.window = any.ilog2() as usize + 1;
        self.common.clear();
        self.common.extend(ones(every).map(|place| place as u8 + 1));
        self.varying.clear();
        for place in ones(any & !every) {
            let mut games = Lanes::default();
            for (word, sets) in games.0.iter_mut().zip(sets.chunks(64)) {
                *word = sets
                    .iter()
                    .enumerate()
                    .fold(0, |word, (lane, set)| word | (set >> place & 1) << lane);
            }
            self.varying.push((place as u8 + 1, games));
        }
        self.all = Lanes(from_fn(|index| {
            u64::MAX.unbounded_shr(64 - sets.len().saturating_sub(64 * index).min(64) as u32)
        }));
        self.next = 64;
        self.planes.resize(1, [Lanes::default(); _]);
        self.planes[0][64 - self.window..64].fill(Lanes::default());
        if self.sequence == Sequence::Grundy {
            self.digits.resize(any.count_ones().ilog2() as usize + 1, [Lanes::default(); _]);
        }
    }

    /// The games in which no pile one move below the next is in `plane`, among `games`.
    #[inline(always)]
    fn unmarked(&self, simd: impl Simd, plane: &Row, games: Lanes) -> Lanes {
        let back = |m: u8| plane[(self.next - usize::from(m)) % plane.len()];
        let mut marked = Lanes::default();
        for &m in &self.common {
            marked = marked.or(simd, back(m));
        }
        for &(m, games) in &self.varying {
            marked = marked.or(simd, back(m).and(simd, games));
        }
        games.without(simd, marked)
    }

    #[inline(always)]
    fn step(&mut self, simd: impl Simd) {
        if self.next == 64 + STRETCH {
            for row in self.planes.iter_mut().chain(&mut self.digits) {
                row.copy_within(self.next - self.window.., 64 - self.window);
            }
            self.next = 64;
        }
        if self.sequence == Sequence::Outcome {
            self.planes[0][self.next] = self.unmarked(simd, &self.planes[0], self.all);
        } else {
            self.step_values(simd);
        }
        self.next += 1;
    }

    #[inline(always)]
    fn step_values(&mut self, simd: impl Simd) {
        self.digits.iter_mut().for_each(|digit| digit[self.next] = Lanes::default());
        let (mut left, mut value) = (self.all, 0);
        while !left.is_empty() {
            if value == self.planes.len() {
                self.planes.push([Lanes::default(); _]);
            }
            let found = self.unmarked(simd, &self.planes[value], left);
            self.planes[value][self.next] = found;
            for digit in ones(value as u64) {
                self.digits[digit][self.next] = self.digits[digit][self.next].or(simd, found);
            }
            left = left.without(simd, found);
            value += 1;
        }
        self.planes[value..].iter_mut().for_each(|plane| plane[self.next] = Lanes::default());
    }

    /// The games whose newest window is not the landmark.
    #[inline(always)]
    fn differences(&self, simd: impl Simd) -> Lanes {
        let rows = if self.sequence == Sequence::Grundy { &self.digits } else { &self.planes };
        let mut different = Lanes::default();
        for (row, landmark) in rows.iter().zip(self.landmark.chunks_exact(self.window)) {
            for (now, then) in row[self.next - self.window..self.next].iter().zip(landmark) {
                different = different.or(simd, now.xor(simd, *then));
            }
        }
        different
    }
}
