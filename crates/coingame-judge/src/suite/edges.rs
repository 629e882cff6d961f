//! Small tests at which common mistakes show.

use crate::case::Test;
use crate::problem::{Order, Problem};

/// Pairs of moves, each with the piles at which a common mistake shows.
const EDGES: &[([u64; 2], &[u64])] = &[
    ([3, 4], &[0, 1, 2, 3, 4, 5, 7, 8, 9]),
    // The pattern starts late.
    ([6, 9], &[10, 15, 17, 20, 32]),
    // x > y.
    ([4, 2], &[2, 3, 4, 5]),
    ([5, 2], &[2, 3, 4, 6]),
    // The period is not x + y.
    ([2, 3], &[1, 3, 4, 5, 8, 10]),
    ([4, 10], &[11, 14, 16, 22, 27]),
    // x = y, and x = 1.
    ([2, 2], &[2, 3, 4]),
    ([1, 1], &[0, 1, 2]),
    ([1, 4], &[4, 5]),
    // Moves past the pile.
    ([2, 50], &[1, 3, 50, 51]),
    ([49, 50], &[2, 48]),
    ([7, 4], &[4, 6, 7, 10, 11]),
    ([2, 6], &[6, 7, 12, 13, 14]),
    // One past a table of whole words, which is where a sanitizer sees it in a table of bits.
    ([2, 64], &[63]),
    ([64, 2], &[63]),
];

/// The edge cases that `problem` allows. No other tests have empty piles.
pub(crate) fn edges(problem: &Problem) -> Vec<Test> {
    let least = *problem.limits.pile.start();
    let each = EDGES.iter().flat_map(|&(pair, piles)| piles.iter().map(move |&pile| (pair, pile)));
    // If the least pile that is allowed is large, the same few piles are counted from there.
    let lifted =
        each.map(|(pair, pile)| (pair, if least > 1 { least.saturating_add(pile) } else { pile }));
    lifted.flat_map(|(pair, pile)| small_tests(problem, pair, pile)).collect()
}

/// The tests of `problem` that are about `pile` and as much of the moves `x` and `y` as it takes.
pub(crate) fn small_tests(
    problem: &Problem,
    [x, y]: [u64; 2],
    pile: u64,
) -> impl Iterator<Item = Test> {
    let limits = &problem.limits;
    let room = limits.moves.end().saturating_sub(limits.one_among_moves.into());
    let mut moves = [x, y][2usize.saturating_sub(room.min(2) as usize)..].to_vec();
    if limits.one_among_moves {
        moves.insert(0, 1);
    }
    if limits.order == Order::Rising {
        moves.sort_unstable();
    }
    let alone = (0..*limits.positions.start().max(&1))
        .map(|step| vec![pile.saturating_add(step)])
        .collect();
    let lists = if limits.piles == 2 { vec![pile, x] } else { vec![pile, x, y] };
    let tests =
        [alone, vec![lists]].map(|positions| Vec::from_iter(problem.case_of(&moves, &positions)));
    tests.into_iter().filter(|test| !test.is_empty() && problem.allows_cases(test))
}
