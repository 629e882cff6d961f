//! The parts that several answers have in JSON. A number that can pass 2^53 is a string of digits,
//! which no reader of JSON rounds.

use crate::moves;
use coingame::{Ending, Game, Grundy, Pile};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rules {
    /// The canonical text of the set, or else of the game's name, or else of its written rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<String>,
    pub misere: bool,
}

impl Rules {
    pub fn of(game: &Game) -> Self {
        let (description, limit) = (game.description(), game.limit().map(Pile::to_string));
        let text = |is_wanted: bool| is_wanted.then(|| game.moves().to_string());
        Self {
            moves: text(!description.is_named),
            game: text(description.is_named && !description.is_written),
            rule: text(description.is_rule()),
            limit,
            misere: game.ending() == Ending::Misere,
        }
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
    /// Both are null for a move of a written rule that is no plain take.
    pub take: Option<String>,
    pub leaves: Option<String>,
    /// All the piles that it leaves, in a game that has a name or is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Vec<String>>,
}

impl Move {
    pub fn of(played: &coingame::Move, game: &Game, piles: &[Pile]) -> Self {
        let (amounts, after) = moves::parts(played, game, piles);
        let (take, leaves) =
            amounts.map(|(take, leaves)| (take.to_string(), leaves.to_string())).unzip();
        Self { index: played.index(), take, leaves, after: after.as_deref().map(strings) }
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
