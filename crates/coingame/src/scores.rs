//! The games of interviews that are no games of piles: rows of coins that may be negative, and Can I Win.

/// The most numbers that [`can_reach_first`] takes. Its table has a byte for each set of them.
pub const LARGEST_TO_NAME: u32 = 24;

/// The first player's total less the second's, where a move takes a coin from either end. O(n).
pub fn margin_from_ends(coins: &[i64]) -> i128 {
    crate::row::margin(coins)
}

/// For each place of the row, and for its end, the lead of the player who moves there, where a move takes one of
/// `amounts` from the front. The game ends when too few coins are left. O(n k).
pub fn leads_from_front(coins: &[i64], amounts: &[u64]) -> Vec<i128> {
    let (mut leads, mut totals) = (vec![0; coins.len() + 1], vec![0; coins.len() + 1]);
    for place in (0..coins.len()).rev() {
        totals[place] = totals[place + 1] + i128::from(coins[place]);
        let ends = amounts.iter().filter_map(|&amount| {
            place.checked_add(amount.try_into().ok()?).filter(|&end| end <= coins.len())
        });
        leads[place] = ends.map(|end| totals[place] - totals[end] - leads[end]).max().unwrap_or(0);
    }
    leads
}

/// The players name unused numbers from 1 to `largest`, which is at most [`LARGEST_TO_NAME`]. Whether the first can
/// force that their own move makes the sum reach `goal`. By convention a goal of 0 is reached already.
pub fn can_reach_first(largest: u32, goal: u64) -> bool {
    goal <= u64::from(largest * (largest + 1) / 2)
        && can_reach_with((1 << largest) - 1, goal as u32)
}

/// The same in the middle of a game, where bit k - 1 of `unused` stands for the number k, and those numbers add up to at
/// least what is `missing`.
pub fn can_reach_with(unused: u32, missing: u32) -> bool {
    /// The calls nest at most once for each number.
    fn wins(unused: u32, missing: u32, known: &mut [Option<bool>]) -> bool {
        if u32::BITS - unused.leading_zeros() >= missing {
            return true;
        }
        known[unused as usize].unwrap_or_else(|| {
            let mut bits =
                (0..u32::BITS - unused.leading_zeros()).rev().filter(|bit| unused >> bit & 1 == 1);
            let found = bits.any(|bit| !wins(unused ^ 1 << bit, missing - bit - 1, known));
            *known[unused as usize].insert(found)
        })
    }
    wins(unused, missing, &mut vec![None; unused as usize + 1])
}
