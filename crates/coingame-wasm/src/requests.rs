//! What the page can ask.

use crate::fields::{Fields, optional};
use crate::refusal::{InField, Refusal};
use crate::task::{Brief, Task};
use coingame::{Game, Limits, Moves, Pile, Quiz, Sequence};
use coingame_judge::catalogue;
use coingame_judge::check::{Pitfall, pitfalls};
use coingame_judge::input::lists;
use coingame_report::board::Board;
use coingame_report::compare::{Bar, Comparison};
use coingame_report::exhibit::Exhibit;
use coingame_report::lesson::Lesson;
use coingame_report::overview::Overview;
use coingame_report::play::Seats;
use coingame_report::quiz::{Card, Sheet};
use coingame_report::row::Row;
use coingame_report::{Answer, text::Text};
use serde::{Deserialize, Serialize};
use std::time::Duration;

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
    /// There is an entry of `answers` for each question. `moves` may be blank, or name a game.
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
    Lesson {
        fields: Fields,
    },
    Compare {
        fields: Fields,
    },
    Row {
        coins: String,
    },
    Problems,
    Brief {
        task: Task,
    },
    Tests {
        task: Task,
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
    Lesson(Box<Lesson>, Vec<Pitfall>),
    Compare(Vec<Bar>),
    Row(Text),
    /// The name and the source of each.
    Problems(Vec<(&'static str, &'static str)>),
    Brief(Brief),
    /// The name and the text of each file.
    Tests(Vec<(String, String)>),
}

impl Request {
    pub fn reply(self, limits: Limits, clock: fn() -> Duration) -> Result<Reply, Refusal> {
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
            Self::Lesson { fields } => {
                let example = fields.example(limits)?;
                Reply::Lesson(Lesson::new(&example)?.into(), pitfalls(&example)?)
            }
            Self::Compare { fields } => {
                let example = fields.example(limits)?;
                Reply::Compare(Comparison::new(example.game, vec![example.pile], clock).bars())
            }
            Self::Row { coins } => {
                let coins = lists::typed_coins(&coins).in_field("coins")?;
                Reply::Row(Row::new(coins, &limits).in_field("coins")?.text())
            }
            Self::Problems => {
                Reply::Problems(catalogue::all().map(|it| (it.name, it.source)).into())
            }
            Self::Brief { task } => Reply::Brief(task.brief(&limits)?),
            Self::Tests { task } => Reply::Tests(task.files(&limits)?),
            Self::Quiz { seed, moves, answers } => {
                let seed = Pile::parse_small(&seed).in_field("seed")?;
                let game = optional(&moves, "moves", Moves::or_game)?.map(Game::new);
                let mut quiz = game.into_iter().fold(Quiz::new(seed), Quiz::with_game);
                let card =
                    |answer: &Option<String>| Card::new(&quiz.question()?, answer.as_deref());
                let cards = answers.iter().take(MOST_QUESTIONS).map(card);
                Reply::Quiz(cards.collect::<coingame::Result<Vec<_>>>().in_field("moves")?.into())
            }
        })
    }
}
