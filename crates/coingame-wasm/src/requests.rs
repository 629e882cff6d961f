//! What the page can ask.

use crate::fields::Fields;
use crate::refusal::{InField, Refusal};
use coingame::{Limits, Moves, Pile, Quiz, Sequence};
use coingame_report::board::Board;
use coingame_report::exhibit::Exhibit;
use coingame_report::overview::Overview;
use coingame_report::play::Seats;
use coingame_report::quiz::{Card, Sheet};
use serde::{Deserialize, Serialize};

/// The most questions of one quiz.
const MOST_QUESTIONS: usize = 50;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Request {
    Solve {
        fields: Fields,
    },
    /// `played` has the moves of people alone, each a pile from 0 and an amount.
    Play {
        fields: Fields,
        seats: Seats,
        played: Vec<(usize, String)>,
    },
    /// There is an entry of `answers` for each question. `moves` may be blank.
    Quiz {
        seed: String,
        moves: String,
        answers: Vec<Option<String>>,
    },
    /// The piles up to n. A `size` is written as `1100x760`.
    Plot {
        fields: Fields,
        grundy: bool,
        size: String,
    },
    Map {
        largest: String,
        size: String,
    },
}

/// Each has the name of its request.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content", rename_all = "lowercase")]
pub enum Reply {
    Solve(Overview),
    Play(Board),
    Quiz(Sheet),
    Plot(Exhibit),
    Map(Exhibit),
}

impl Request {
    pub fn reply(self, limits: Limits) -> Result<Reply, Refusal> {
        Ok(match self {
            Self::Solve { fields } => {
                let piles = fields.piles()?;
                Reply::Solve(Overview::new(fields.game(limits)?, piles)?)
            }
            Self::Play { fields, seats, played } => {
                let piles = fields.piles()?;
                Reply::Play(Board::new(fields.game(limits)?, piles, seats, &played)?)
            }
            Self::Plot { fields, grundy, size } => {
                let (last, game) = (fields.pile()?, fields.game(limits)?);
                let sequence = if grundy { Sequence::Grundy } else { Sequence::Outcome };
                Reply::Plot(Exhibit::of_game(game, sequence, last, size.parse()?)?)
            }
            Self::Map { largest, size } => {
                let (largest, size) = (largest.parse().in_field("largest")?, size.parse()?);
                Reply::Map(Exhibit::of_coin_games(&largest, limits, size).in_field("largest")?)
            }
            Self::Quiz { seed, moves, answers } => {
                let seed = seed.parse::<Pile>().in_field("seed")?.to_u64();
                let seed = seed
                    .ok_or_else(|| {
                        coingame::Error::input("this is too large; give a number below 2^64")
                    })
                    .in_field("seed")?;
                let moves = (!moves.trim().is_empty()).then(|| moves.parse::<Moves>());
                let moves = moves.transpose().in_field("moves")?;
                let mut quiz = moves.into_iter().fold(Quiz::new(seed), Quiz::with_moves);
                let card =
                    |answer: &Option<String>| Card::new(&quiz.question()?, answer.as_deref());
                let cards = answers.iter().take(MOST_QUESTIONS).map(card);
                Reply::Quiz(cards.collect::<coingame::Result<Vec<_>>>().in_field("moves")?.into())
            }
        })
    }
}
