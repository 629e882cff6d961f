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

/// A game in which both players do their best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    ends: Vec<End>,
    totals: [u128; 2],
}

impl Line {
    /// The end that each move takes, A's first. Of two that are equally good it has either.
    pub fn ends(&self) -> &[End] {
        &self.ends
    }

    /// What A and B have in the end.
    pub fn totals(&self) -> [u128; 2] {
        self.totals
    }
}

/// A best game on the row of `coins`. O(n) time and memory.
///
/// ```
/// let line = coingame::row::line(&[3, 9, 1, 2]);
/// assert_eq!(line.ends()[0], coingame::row::End::Right);
/// assert_eq!(line.totals(), [11, 4]);
/// ```
pub fn line(coins: &[u64]) -> Line {
    // How many coins each coin of the valley stands for.
    let mut lengths: Vec<usize> = Vec::new();
    let valley = valley(coins, |fused| {
        let length = 1 + lengths.drain(lengths.len() - fused..).sum::<usize>();
        lengths.push(length);
    });
    let mut line = Line { ends: Vec::with_capacity(coins.len()), totals: [0; 2] };
    let mut rest = coins.iter();
    for (end, place) in descent(&valley) {
        for _ in 0..lengths[place] {
            let coin = if end == End::Left { rest.next() } else { rest.next_back() };
            line.totals[line.ends.len() % 2] += coin.map_or(0, |&coin| u128::from(coin));
            line.ends.push(end);
        }
    }
    line
}

pub(crate) fn margin(coins: &[impl Copy + Into<i128>]) -> i128 {
    let valley = valley(coins, |_| {});
    let signed = |(turn, (_, place)): (usize, (End, usize))| match turn % 2 {
        0 => valley[place],
        _ => -valley[place],
    };
    descent(&valley).enumerate().map(signed).sum()
}

/// Tomasz Idziaszek's reduction. If a coin b lies between two coins a and c that are no larger, then with best
/// play the three are taken in consecutive turns, so they act as one coin a - b + c. Repeating this leaves a
/// *valley*: a row that falls and then rises. `pushed` is told, for each coin, how many before it were fused
/// with it.
fn valley(coins: &[impl Copy + Into<i128>], mut pushed: impl FnMut(usize)) -> Vec<i128> {
    let mut valley: Vec<i128> = Vec::with_capacity(coins.len());
    for &coin in coins {
        let (mut c, before) = (coin.into(), valley.len());
        while let [.., a, b] = valley[..]
            && b >= a
            && b >= c
        {
            c += a - b;
            valley.truncate(valley.len() - 2);
        }
        pushed(before - valley.len());
        valley.push(c);
    }
    valley
}

/// The coins of a valley as they are taken: with no peak, the larger end is always the best move.
fn descent(valley: &[i128]) -> impl Iterator<Item = (End, usize)> {
    let mut rest = 0..valley.len();
    std::iter::from_fn(move || {
        if valley[rest.clone()].first() >= valley[rest.clone()].last() {
            Some((End::Left, rest.next()?))
        } else {
            Some((End::Right, rest.next_back()?))
        }
    })
}
