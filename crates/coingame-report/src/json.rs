//! The parts that several answers have in JSON. A number that can pass 2^53 is a string of digits,
//! which no reader of JSON rounds.

use coingame::{Ending, Game, Grundy, Pile};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rules {
    /// The canonical text of the set.
    pub moves: String,
    pub misere: bool,
}

impl Rules {
    pub fn of(game: &Game) -> Self {
        Self { moves: game.moves().to_string(), misere: game.ending() == Ending::Misere }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Position {
    pub piles: Vec<String>,
    #[serde(flatten)]
    pub rules: Rules,
}

impl Position {
    pub fn of(game: &Game, piles: &[Pile]) -> Self {
        Self { piles: strings(piles), rules: Rules::of(game) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Move {
    /// The pile, counting from 0.
    pub index: usize,
    pub take: String,
    pub leaves: String,
}

impl From<&coingame::Move> for Move {
    fn from(played: &coingame::Move) -> Self {
        let (take, leaves) = (played.take().to_string(), played.leaves().to_string());
        Self { index: played.index(), take, leaves }
    }
}

/// The Grundy value of a position, and those of its piles.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Values {
    pub grundy: String,
    pub values: Vec<String>,
}

impl From<(&[Grundy], Grundy)> for Values {
    fn from((values, xor): (&[Grundy], Grundy)) -> Self {
        Self { grundy: xor.to_string(), values: strings(values) }
    }
}

pub fn strings(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}
