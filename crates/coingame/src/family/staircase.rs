//! The staircase is Nim on every second step, from the one above the floor. Coins that come down to
//! such a step can be sent on at once, so the steps between only lend.

use crate::Pile;
use crate::turn::{Move, Shape};
use dashu_int::UBig;

/// Under normal play.
pub(crate) fn winning_steps(piles: &[Pile]) -> impl Iterator<Item = Move> {
    let xor = piles.iter().skip(1).step_by(2).fold(UBig::ZERO, |all, pile| all ^ &pile.0);
    let steps = (1..if xor.is_zero() { 0 } else { piles.len() }).step_by(2);
    steps.filter_map(move |step| {
        let (pile, target) = (&piles[step], Pile(&piles[step].0 ^ &xor));
        let (index, take) = pile
            .minus(&target)
            .map(|it| (step, it))
            .or_else(|| Some((step + 1, target.minus(pile)?)))?;
        (take <= *piles.get(index)?).then(|| Move::shaped(piles, index, take, Shape::Down))
    })
}
