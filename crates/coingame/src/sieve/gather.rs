//! The sieve at its barest: where no move is below 64, a word is finished once its marks are gathered.

use super::tape::shifted_up;
use std::cell::Cell;

/// Up to this many moves are read in one unrolled loop. More would not fit the registers.
pub(super) const MOST_MOVES: usize = 4;

/// A move as whole words and further bits.
pub(super) type Reach = (usize, u32);

/// Turns the marks in `words` from `start` on into losing piles, adding those of `moves`.
#[inline(always)]
pub(super) fn gather(words: &mut [u64], start: usize, moves: &[Reach]) {
    match *moves {
        [] => unrolled(words, start, []),
        [a] => unrolled(words, start, [a]),
        [a, b] => unrolled(words, start, [a, b]),
        [a, b, c] => unrolled(words, start, [a, b, c]),
        [a, b, c, d, ..] => unrolled(words, start, [a, b, c, d]),
    }
}

#[inline(always)]
fn unrolled<const N: usize>(words: &mut [u64], start: usize, moves: [Reach; N]) {
    // Cells let the stretches overlap, and their equal lengths spare the checks of an index.
    let words = Cell::from_mut(words).as_slice_of_cells();
    let present = &words[start..];
    let (mut sources, mut below) = ([present; N], [0; N]);
    for each in 0..N {
        sources[each] = &words[start - moves[each].0..][..present.len()];
        below[each] = words[start - moves[each].0 - 1].get();
    }
    for index in 0..present.len() {
        let mut marks = present[index].get();
        for each in 0..N {
            let word = sources[each][index].get();
            marks |= shifted_up(word, below[each], moves[each].1);
            below[each] = word;
        }
        present[index].set(!marks);
    }
}
