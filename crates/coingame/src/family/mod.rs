//! The moves of the games that have a name, and the rules that find their winning ones.

mod splitting;
mod staircase;
mod times_last;
mod wythoff;

pub(crate) use splitting::winning_cuts;
pub(crate) use staircase::winning_steps;
pub(crate) use times_last::Terms;
pub use wythoff::losing_partner;
pub(crate) use wythoff::winning_queen_moves;

use crate::moves::Ruleset;
use crate::turn::{Move, Shape};
use crate::{Error, Pile, Result};
use dashu_int::UBig;

pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// From 1 to `last`.
fn amounts(last: UBig) -> impl Iterator<Item = Pile> {
    (1u64..).map(Pile::from).take_while(move |amount| amount.0 <= last)
}

impl Ruleset {
    /// Refuses `piles` unless they are a position of this game.
    pub(crate) fn check(&self, piles: &[Pile]) -> Result<()> {
        let wanted = match (self, piles.len()) {
            (Self::Splitting(_) | Self::Staircase, _) | (Self::Wythoff, 2) => return Ok(()),
            (Self::TimesLast { .. }, 1) => return Ok(()),
            (Self::Wythoff, _) => "two piles, as in 3 5",
            (Self::TimesLast { .. }, _) => "one pile",
        };
        Err(Error::input(format!("a position of {self} is {wanted}, not {}", piles.len())))
    }

    /// The game as it goes on after `played`.
    pub(crate) fn after(&self, played: &Move) -> Option<Self> {
        let &Self::TimesLast { factor, .. } = self else { return None };
        Some(Self::TimesLast { factor, limit: Some(Pile(&played.take().0 * factor)) })
    }

    /// The most that a move of `shape` may take from the pile at `index`, in a game that splits none.
    pub(crate) fn most(&self, piles: &[Pile], index: usize, shape: &Shape) -> UBig {
        let pile = &piles[index].0;
        match (self, shape) {
            (Self::Wythoff, Shape::Take) => pile.clone(),
            (Self::Wythoff, Shape::Both) => {
                piles.iter().min().map_or(UBig::ZERO, |it| it.0.clone())
            }
            (Self::Staircase, Shape::Down) if index > 0 => pile.clone(),
            (Self::TimesLast { limit: Some(limit), .. }, Shape::Take) => pile.min(&limit.0).clone(),
            (Self::TimesLast { limit: None, .. }, Shape::Take) => pile.max(&UBig::ONE) - 1u8,
            _ => UBig::ZERO,
        }
    }

    /// The moves of one `shape` from the pile at `index`, in a game that splits none.
    pub(crate) fn shaped<'a>(
        &self,
        piles: &'a [Pile],
        index: usize,
        shape: Shape,
    ) -> impl Iterator<Item = Move> + use<'a> {
        let takes = amounts(self.most(piles, index, &shape));
        takes.map(move |take| Move::shaped(piles, index, take, shape.clone()))
    }

    /// Every move from the pile at `index`, by amount; those from both piles come with the last.
    pub(crate) fn moves<'a>(&'a self, piles: &'a [Pile], index: usize) -> Moves<'a> {
        let of = |index, shape| self.shaped(piles, index, shape);
        match self {
            Self::Splitting(code) => splitting::cuts(code, piles, index),
            Self::Wythoff if index == 1 => Box::new(of(1, Shape::Take).chain(of(0, Shape::Both))),
            Self::Wythoff | Self::TimesLast { .. } => Box::new(of(index, Shape::Take)),
            Self::Staircase => Box::new(of(index, Shape::Down)),
        }
    }

    /// The move that takes `take`, at most all, from the pile at `index`, if it is legal.
    pub(crate) fn legal(
        &self,
        piles: &[Pile],
        index: usize,
        take: Pile,
        shape: Shape,
    ) -> Result<Move> {
        let shape = match (self, shape) {
            (Self::Splitting(code), shape) => {
                return splitting::legal(code, piles, index, take, shape);
            }
            (Self::Staircase, Shape::Take) => Shape::Down,
            (_, shape) => shape,
        };
        match Pile(self.most(piles, index, &shape)) {
            most if most.is_zero() => Err(Error::input("there is no such move; try another pile")),
            most if take.is_zero() || take > most => {
                Err(Error::input(format!("{take:#} is not a move; take from 1 to {most:#}")))
            }
            _ => Ok(Move::shaped(piles, index, take, shape)),
        }
    }
}
