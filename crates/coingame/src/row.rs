//! A row of coins: the players take a coin from either end in turn, and the larger total wins.
//!
//! This is the game of the Stone Game and Predict the Winner problems.

use crate::Player;

/// An end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// The first coin.
    Left,
    /// The last coin.
    Right,
}

impl End {
    /// `left` or `right`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// The result of a row with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    margin: i128,
    best_ends: Vec<End>,
}

impl Verdict {
    /// A's total less B's.
    pub fn margin(&self) -> i128 {
        self.margin
    }

    /// The winner, or `None` for a tie.
    pub fn winner(&self) -> Option<Player> {
        (self.margin != 0).then_some(if self.margin > 0 { Player::A } else { Player::B })
    }

    /// The ends with which A reaches the margin. A single coin is at both.
    pub fn best_ends(&self) -> &[End] {
        &self.best_ends
    }
}

/// Solves the row of `coins`, A moving first. O(n) time and memory.
///
/// ```
/// let verdict = coingame::row::solve(&[100, 200, 300, 400, 101]);
/// assert_eq!(verdict.margin(), -99);
/// ```
pub fn solve(coins: &[u64]) -> Verdict {
    let after =
        |end: Option<(&u64, &[u64])>| end.map(|(&coin, rest)| i128::from(coin) - margin(rest));
    let ends = [(End::Left, after(coins.split_first())), (End::Right, after(coins.split_last()))];
    let margin = ends[0].1.max(ends[1].1).unwrap_or(0);
    let best = ends.into_iter().filter(|&(_, reached)| reached == Some(margin));
    Verdict { margin, best_ends: best.map(|(end, _)| end).collect() }
}

/// Tomasz Idziaszek's reduction. A coin b between two that are no larger is taken as soon as one of
/// them uncovers it, and the third is taken next, so the three act as one coin a - b + c. What is
/// left has no peak, and there the larger end is always the best move.
fn margin(coins: &[u64]) -> i128 {
    let mut valley: Vec<i128> = Vec::with_capacity(coins.len());
    for &coin in coins {
        let mut c = i128::from(coin);
        while let [.., a, b] = valley[..]
            && b >= a
            && b >= c
        {
            c += a - b;
            valley.truncate(valley.len() - 2);
        }
        valley.push(c);
    }
    let (mut rest, mut margin, mut sign) = (&valley[..], 0, 1);
    while let (Some((left, without_left)), Some((right, without_right))) =
        (rest.split_first(), rest.split_last())
    {
        margin += sign * left.max(right);
        rest = if left >= right { without_left } else { without_right };
        sign = -sign;
    }
    margin
}
