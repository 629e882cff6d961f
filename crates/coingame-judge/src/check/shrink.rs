//! The tests that are one change smaller than a failing one.

use crate::case::{Case, Test};
use std::sync::Arc;

/// Below this every number is tried.
pub(super) const SMALL: u64 = 20;
/// Below this every pile is tried with every pair of moves.
const TINY: u64 = 6;

pub(super) type Variants<T> = Box<dyn Iterator<Item = T> + Send + Sync>;

/// The tests that are one change smaller, the largest changes first: fewer items, then smaller numbers, then
/// several numbers lowered together. Each is made only when it is asked for.
pub(super) fn smaller(test: &Test) -> Variants<Test> {
    let together = match &test[..] {
        [case] => lowered_together(case),
        _ => Vec::new(),
    };
    Box::new(with_one_change(test).chain(together.into_iter().map(|case| vec![case])))
}

/// A failure that needs n = y survives no change of n alone or of y alone. So a case of one pile and
/// at most two moves is also tried with each tiny pile and all the moves that matter for it, and
/// with the pile and a move lowered by the same amount.
fn lowered_together(case: &Case) -> Vec<Case> {
    let ([pile], 1..=2) = (&Vec::from_iter(case.piles())[..], case.moves.len()) else {
        return Vec::new();
    };
    let with = |pile: u64, moves: Vec<u64>| Case { moves, positions: vec![vec![pile]] };
    let mut cases = Vec::new();
    for tiny in 1..(*pile).min(TINY) {
        // All moves that are larger than the pile are alike.
        let amounts = |index: usize| 1..=case.moves[index].min(tiny + 1);
        for first in amounts(0) {
            match case.moves.len() {
                1 => cases.push(with(tiny, vec![first])),
                _ => cases.extend(amounts(1).map(|second| with(tiny, vec![first, second]))),
            }
        }
    }
    for lowered in lower(pile).filter(|&lowered| lowered >= TINY) {
        let follow = |&amount: &u64| match amount.abs_diff(*pile) {
            0 | 1 => amount - (pile - lowered),
            _ => amount,
        };
        let moves: Vec<_> = case.moves.iter().map(follow).collect();
        cases.extend((moves != case.moves).then(|| with(lowered, moves)));
    }
    cases
}

fn with_one_change(test: &Test) -> Variants<Test> {
    smaller_list(test, |case| {
        let (moves, positions) = (case.moves.clone(), case.positions.clone());
        let with_positions = smaller_list(&case.positions, |piles| smaller_list(piles, lower))
            .map(move |positions| Case { moves: moves.clone(), positions });
        let with_moves = smaller_list(&case.moves, lower)
            .map(move |moves| Case { moves, positions: positions.clone() });
        Box::new(with_positions.chain(with_moves))
    })
}

/// `items` without a half, without a quarter, and so on down to single items; then with one of
/// them replaced by one of its `variants`.
fn smaller_list<T: Clone + Send + Sync + 'static>(
    items: &[T],
    variants: fn(&T) -> Variants<T>,
) -> Variants<Vec<T>> {
    let (len, items) = (items.len(), Arc::<[T]>::from(items));
    let sizes =
        std::iter::successors(Some(len / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    let cuts = sizes.flat_map(move |size| {
        (0..len).step_by(size).map(move |start| (start..len.min(start + size), None))
    });
    let originals = Arc::clone(&items);
    let changes = (0..len).flat_map(move |index| {
        variants(&originals[index]).map(move |new| (index..index + 1, Some(new)))
    });
    Box::new(
        cuts.chain(changes).map(move |(old, new)| {
            [&items[..old.start], new.as_slice(), &items[old.end..]].concat()
        }),
    )
}

/// The smaller numbers to try. First come every small number and a few of each magnitude, since wrong answers
/// come and go with the pile. Then comes a binary search, since crashes and time-outs start at some size.
fn lower(&number: &u64) -> Variants<u64> {
    let steps = (1..64).map(move |halvings| number >> halvings).take_while(|&step| step > 0);
    let round = (2..19).flat_map(|zeros| (0..4).map(move |more| 10u64.pow(zeros) + more));
    Box::new(
        (0..number.min(SMALL))
            .chain(round.take_while(move |&lower| lower < number / 2))
            .chain(steps.map(move |step| number - step).filter(|&lower| lower >= SMALL)),
    )
}
