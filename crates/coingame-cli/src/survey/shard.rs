//! An even share of the games.

use crate::failure::bad_input;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Games are dealt in rounds of `of`, one to each shard. Each round starts at another shard:
/// otherwise, among all sets, one of two shards would get every set with the move 1.
///
/// Shard files depend on this deal, so it is part of their format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1.
    pub number: u32,
    pub of: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// The game that this shard gets in `round`.
    #[inline]
    pub fn game(self, round: u64) -> u64 {
        let of = u64::from(self.of);
        let turn = ((round.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * of) >> 32;
        let seat = u64::from(self.number - 1) + turn;
        round * of + if seat >= of { seat - of } else { seat }
    }

    /// How many of `games` it gets.
    pub fn share(self, games: u64) -> u64 {
        let whole_rounds = games / u64::from(self.of);
        whole_rounds + u64::from(self.game(whole_rounds) < games)
    }
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let numbers =
            text.split_once('/').and_then(|(number, of)| number.parse().ok().zip(of.parse().ok()));
        let shard = numbers.map(|(number, of)| Self { number, of });
        shard
            .filter(|shard| (1..=shard.of).contains(&shard.number))
            .ok_or_else(|| bad_input!("write I/N with I from 1 to N, as in 3/8"))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
