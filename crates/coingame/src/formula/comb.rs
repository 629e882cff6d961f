//! The shape that the losing piles of the coin game come in.

/// `runs` runs, `stride` apart, each of `len` piles that are two apart.
///
/// ```text
/// start = 1, stride = 9, runs = 2, len = 3     . L . L . L . . . . L . L . L
/// ```
///
/// A run ends before the next begins: `2 * len - 1 <= stride`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pub start: u64,
    pub stride: u64,
    pub runs: u64,
    pub len: u64,
}

impl Comb {
    pub const EMPTY: Self = Self::run(0, 0);

    pub const fn run(start: u64, len: u64) -> Self {
        Self { start, stride: u64::MAX, runs: 1, len }
    }

    /// The run and the place in it of the last member that is at most `pile`.
    #[inline]
    fn locate(self, pile: u64) -> Option<(u64, u64)> {
        if self.runs == 0 || self.len == 0 {
            return None;
        }
        let offset = pile.checked_sub(self.start)?;
        let run = (offset / self.stride).min(self.runs - 1);
        Some((run, ((offset - run * self.stride) / 2).min(self.len - 1)))
    }

    /// The last member that is at most `pile`.
    #[inline]
    pub fn last_up_to(self, pile: u64) -> Option<u64> {
        self.locate(pile).map(|(run, place)| self.start + run * self.stride + 2 * place)
    }

    /// How many members are at most `pile`.
    pub fn count_up_to(self, pile: u64) -> u64 {
        self.locate(pile).map_or(0, |(run, place)| run * self.len + place + 1)
    }
}
