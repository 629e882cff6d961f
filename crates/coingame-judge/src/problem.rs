//! What defines a problem. Reading, writing and generating its tests all follow from this.

use coingame::{Ending, Game, Moves};
use std::borrow::Cow;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: &'static str,
    pub source: &'static str,
    pub repeat: Repeat,
    /// One case, in the order of the input.
    pub fields: &'static [Field],
    pub moves: Base,
    pub ending: Ending,
    /// For a win and for a loss of the first player.
    pub words: [Cow<'static, str>; 2],
    pub answers: Answers,
    pub limits: Limits,
    /// With `/` for a line break.
    pub sample: &'static str,
}

/// How the cases of one input follow each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeat {
    Once,
    /// One case in a test, but any number in a person's own list, which may have labels or a header.
    List,
    Counted,
    UntilEnd,
    UntilZero,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// A position of one pile.
    Pile,
    Move,
    MoveCount,
    /// As many moves as `MoveCount` said.
    MoveList,
    PositionCount,
    /// As many positions of one pile as `PositionCount` said.
    PileList,
    /// As many positions as `PositionCount` said, each a line of a count and that many piles.
    SumList,
    /// One position: a count, and that many piles on the next line.
    Sum,
    Break,
}

/// The moves that a case has without naming them.
#[derive(Clone, Debug)]
pub enum Base {
    /// These, and those of the case.
    With(&'static [u64]),
    Any,
    Only(Moves),
    /// A game that has a name. Its clones share the values that it has listed.
    Named(Game),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answers {
    LineEach,
    /// The answers of a case share a line.
    Joined,
    /// One line with an answer for each pile from 1 to the case's.
    EveryPile,
}

#[derive(Clone, Debug)]
pub struct Limits {
    pub cases: u64,
    pub pile: RangeInclusive<u64>,
    pub amount: RangeInclusive<u64>,
    /// How many moves a case may have.
    pub moves: RangeInclusive<u64>,
    /// How many positions a case may have.
    pub positions: RangeInclusive<u64>,
    /// The most piles of a position.
    pub piles: u64,
    /// The most piles of a whole test.
    pub all_piles: u64,
    pub order: Order,
    pub one_among_moves: bool,
    pub moves_within_pile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Free,
    Distinct,
    Rising,
}

impl Problem {
    /// The game of a case that names `amounts`.
    pub fn game(&self, amounts: &[u64]) -> coingame::Result<Game> {
        let moves = match &self.moves {
            Base::With(fixed) => Moves::new(fixed.iter().chain(amounts).copied())?,
            Base::Any => "any".parse()?,
            Base::Only(moves) => moves.clone(),
            Base::Named(game) => return Ok(game.clone()),
        };
        Ok(Game::new(moves).with_ending(self.ending))
    }

    /// The moves of a case that names `amounts`, in the order of the statement, unless they are many.
    pub(crate) fn listed_moves(&self, amounts: &[u64]) -> Option<Vec<u64>> {
        const MANY: usize = 200;
        let moves: Vec<_> = match &self.moves {
            Base::With(fixed) => [fixed, amounts].concat(),
            Base::Any | Base::Named(_) => return None,
            Base::Only(moves) => moves.amounts()?.take(MANY).collect(),
        };
        (moves.len() < MANY).then_some(moves)
    }

    /// Whether each case has moves of its own.
    pub(crate) fn names_moves(&self) -> bool {
        self.fields.iter().any(|field| matches!(field, Field::Move | Field::MoveList))
    }

    /// What an input holds, for someone who is about to type one.
    pub fn wanted(&self) -> String {
        match (self.repeat, self.is_coin_game()) {
            (Repeat::List, true) => "n, x and y, such as 5 3 4, for any number of cases".into(),
            (Repeat::List, false) => "the piles".into(),
            _ => format!("an input of {}, such as {} (a line at each /)", self.name, self.sample),
        }
    }

    /// Whether a case is n, x and y of the coin game, in this order.
    pub fn is_coin_game(&self) -> bool {
        let fields = self.fields.iter().filter(|&&field| field != Field::Break);
        fields.eq(&[Field::Pile, Field::Move, Field::Move])
    }
}
