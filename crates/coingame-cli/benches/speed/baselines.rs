//! What a good programmer would write without this project, compiled as the project is.

use std::hint::black_box;

/// The bottom-up byte table: 1 for a win. `moves` is rising.
pub fn byte_table(moves: &[u64], len: usize) -> Vec<u8> {
    let moves: Vec<usize> = black_box(moves).iter().map(|&m| m as usize).collect();
    let mut wins = vec![0u8; len];
    for pile in 0..len {
        for &m in &moves {
            if m > pile {
                break;
            }
            if wins[pile - m] == 0 {
                wins[pile] = 1;
                break;
            }
        }
    }
    wins
}

/// The mex loop for a few moves, with the values seen as the bits of a word.
pub fn mex_by_mask(moves: &[u64], len: usize) -> Vec<u8> {
    let moves: Vec<usize> = black_box(moves).iter().map(|&m| m as usize).collect();
    let mut values = vec![0u8; len];
    for pile in 0..len {
        let legal = moves.iter().take_while(|&&m| m <= pile);
        values[pile] =
            legal.fold(0u64, |seen, m| seen | 1 << values[pile - m]).trailing_ones() as u8;
    }
    values
}

/// The mex loop for many moves and values below 256, with a stamp for each value seen.
pub fn mex_by_stamps(moves: &[u64], len: usize) -> Vec<u8> {
    let moves: Vec<usize> = black_box(moves).iter().map(|&m| m as usize).collect();
    let (mut values, mut seen_at) = (vec![0u8; len], [u32::MAX; 256]);
    for pile in 0..len {
        for m in moves.iter().take_while(|&&m| m <= pile) {
            seen_at[usize::from(values[pile - m])] = pile as u32;
        }
        values[pile] =
            seen_at.iter().position(|&at| at != pile as u32).expect("a value below 256") as u8;
    }
    values
}

/// The byte sieve: each losing pile marks the piles one move above it.
pub fn byte_sieve(moves: &[u64], len: usize) -> Vec<u8> {
    let mut wins = vec![0u8; len];
    for pile in 0..len {
        if wins[pile] == 0 {
            for above in
                black_box(moves).iter().map(|&m| pile + m as usize).take_while(|&above| above < len)
            {
                wins[above] = 1;
            }
        }
    }
    wins
}

/// The longest outcome period among the sets with this `largest` move: a shift register for each
/// set in turn, with Brent's cycle search.
pub fn longest_period(largest: u32) -> u64 {
    let top = 1u64 << (black_box(largest) - 1);
    let period = |set: u64| {
        let step = |losing: u64| (losing << 1 | u64::from(losing & set == 0)) & (2 * top - 1);
        let (mut tortoise, mut hare, mut power, mut period) = (0, step(0), 1, 1);
        while tortoise != hare {
            if power == period {
                (tortoise, power, period) = (hare, 2 * power, 0);
            }
            hare = step(hare);
            period += 1;
        }
        period
    };
    (top..2 * top).map(period).max().unwrap_or(0)
}

pub fn zeros(table: &[u8]) -> usize {
    table
        .chunks(255)
        .map(|chunk| usize::from(chunk.iter().map(|&value| u8::from(value == 0)).sum::<u8>()))
        .sum()
}
