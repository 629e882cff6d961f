//! Nim (Bouton, 1901): the subtraction game in which any amount may be taken, under its own name.

use super::model::{
    Description, Entry, Known, MoveIter, PileValues, Registration, Ruleset, TakeAway,
};
use crate::set::{Named, Set};
use crate::turn::{Move, Shape};
use crate::{Ending, Pile, Result};
use dashu_int::UBig;
use std::{fmt, sync::Arc};

pub(super) const REGISTRATION: Registration = Registration {
    entries: &[Entry { name: "nim", menu: Some(("Nim", "3 4 5")) }],
    parse: |name| (name == "nim").then(|| Ok(Arc::new(Nim) as _)),
};
static ANY: Set = Set::Named(Named::Any);

#[derive(Debug)]
struct Nim;

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nim")
    }
}

impl Ruleset for Nim {
    fn description(&self) -> Description {
        Description::NAMED
    }

    fn rules_in_words(&self) -> Option<String> {
        Some("A move takes any number of coins from one pile.".into())
    }

    fn law_in_words(&self) -> Option<String> {
        Some("A position loses exactly when the xor of its piles, the nim-sum, is 0.".into())
    }

    fn moves<'a>(&'a self, piles: &'a [Pile], index: usize) -> MoveIter<'a> {
        ANY.moves(piles, index)
    }

    fn legal(&self, piles: &[Pile], index: usize, take: Pile, shape: Shape) -> Result<Move> {
        ANY.legal(piles, index, take, shape)
    }

    fn take_away(&self) -> Option<&dyn TakeAway> {
        Some(&ANY)
    }

    fn known(&self, ending: Ending) -> Known<'_> {
        ANY.known(ending)
    }

    fn moves_to_value<'a>(
        &'a self,
        position: (&'a [Pile], usize),
        target: UBig,
        values: &'a mut dyn PileValues,
    ) -> MoveIter<'a> {
        ANY.moves_to_value(position, target, values)
    }
}
