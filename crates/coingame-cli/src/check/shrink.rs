//! Makes a failing test smaller, one change at a time.

use super::trial::{Examiner, Trial};
use crate::judge::{Case, Test};
use anyhow::Result;
use std::time::{Duration, Instant};

/// Bounds on the search, which keep a check of a compiled program under 20 seconds.
const PATIENCE: Duration = Duration::from_secs(8);
const MOST_TIME_OUTS: usize = 4;

/// The smallest failing trial found. Every smaller test that was tried passed.
pub fn shrink(examiner: &mut Examiner, mut smallest: Trial) -> Result<Trial> {
    let start = Instant::now();
    'smaller: loop {
        let test = smallest.test.clone();
        for candidate in smaller(&test).filter(|candidate| examiner.problem.allows(candidate)) {
            if start.elapsed() > PATIENCE || examiner.time_outs() >= MOST_TIME_OUTS {
                break;
            }
            let trial = examiner.examine(&candidate)?;
            if !trial.passed() {
                smallest = trial.clone();
                continue 'smaller;
            }
        }
        return Ok(smallest);
    }
}

/// Tests that are smaller than `test`, the boldest first: fewer items, then smaller numbers.
fn smaller(test: &Test) -> impl Iterator<Item = Test> {
    let in_cases = changed(test, |case| {
        let positions = shorter(&case.positions)
            .chain(changed(&case.positions, |piles| shorter(piles).chain(changed(piles, lower))));
        let with_positions =
            positions.map(|positions| Case { moves: case.moves.clone(), positions });
        let moves = shorter(&case.moves).chain(changed(&case.moves, lower));
        with_positions.chain(moves.map(|moves| Case { moves, positions: case.positions.clone() }))
    });
    shorter(test).chain(in_cases)
}

/// `items` without a half, without a quarter, and so on down to single items.
fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let sizes = std::iter::successors(Some(items.len() / 2), |size| Some(size / 2))
        .take_while(|&size| size > 0);
    sizes.flat_map(move |size| {
        let without =
            move |start: usize| [&items[..start], &items[items.len().min(start + size)..]].concat();
        (0..items.len()).step_by(size).map(without)
    })
}

/// `items` with one of them replaced by one of its `variants`.
fn changed<'a, T: Clone, V: Iterator<Item = T>>(
    items: &'a [T],
    variants: impl Fn(&'a T) -> V,
) -> impl Iterator<Item = Vec<T>> {
    items.iter().enumerate().flat_map(move |(index, item)| {
        variants(item)
            .map(move |variant| [&items[..index], &[variant], &items[index + 1..]].concat())
    })
}

/// Every small number, as wrong answers come and go with the pile; then a binary search, as crashes
/// and time-outs start at some size.
fn lower(&number: &u64) -> impl Iterator<Item = u64> + use<> {
    let steps = (1..64).map(move |halvings| number >> halvings).take_while(|&step| step > 0);
    (0..number.min(20)).chain(steps.map(move |step| number - step).filter(|&lower| lower >= 20))
}
