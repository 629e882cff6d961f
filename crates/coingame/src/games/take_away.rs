//! The parts of a [`Ruleset`](super::model::Ruleset) that all games of amounts have in common.

use super::model::{Amounts, MoveIter, PileValues, TakeAway};
use crate::turn::{Move, Shape};
use crate::{Error, Pile, Result};
use dashu_int::UBig;

/// An error names at most this many of the legal moves.
const NAMED_MOVES: usize = 8;

pub(super) fn moves<'a>(game: &'a impl TakeAway, piles: &'a [Pile], index: usize) -> MoveIter<'a> {
    Box::new(
        game.amounts_from(&piles[index].0).map(move |take| Move::new(piles, index, Pile(take))),
    )
}

pub(super) fn legal(
    game: &impl TakeAway,
    (piles, index): (&[Pile], usize),
    take: Pile,
    shape: &Shape,
) -> Result<Move> {
    let pile = &piles[index].0;
    if *shape != Shape::Take {
        return Err(Error::input("a move of this game only takes from one pile"));
    }
    if !take.is_zero() && game.allows(pile, &take.0) {
        return Ok(Move::new(piles, index, take));
    }
    let amounts = game.amounts_from(pile).take(NAMED_MOVES + 1);
    let mut legal: Vec<_> = amounts.map(|take| take.to_string()).collect();
    legal.iter_mut().skip(NAMED_MOVES).for_each(|more| *more = "...".into());
    let remedy = match legal.is_empty() {
        true => "this pile has none".into(),
        false => format!("take one of {}", legal.join(", ")),
    };
    Err(Error::input(format!("{take:#} is not a move; {remedy}")))
}

/// The moves among `candidates` that leave the value `target`.
pub(super) fn leaving<'a>(
    candidates: Amounts<'a>,
    (piles, index): (&'a [Pile], usize),
    target: UBig,
    values: &'a mut dyn PileValues,
) -> MoveIter<'a> {
    let pile = &piles[index].0;
    let takes = candidates
        .filter(move |take| values.value(&(pile - take)).is_ok_and(|value| value == target));
    Box::new(takes.map(move |take| Move::new(piles, index, Pile(take))))
}
