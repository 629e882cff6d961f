//! The requests of Learn.

use crate::bridge;
use crate::fields::Fields;
use crate::refusal::{InField, Refusal};
use coingame::Limits;
use coingame_judge::check::{Pitfall, pitfalls};
use coingame_judge::input::lists;
use coingame_report::compare::{Chart, Comparison};
use coingame_report::law::Law;
use coingame_report::lesson::Lesson;
use coingame_report::overview::Overview;
use coingame_report::row::Row;
use coingame_report::{Answer, text::Text};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LessonRequest {
    Lesson {
        fields: Fields,
    },
    Compare {
        fields: Fields,
    },
    /// A position of another game of piles.
    Relative {
        fields: Fields,
    },
    Row {
        coins: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content", rename_all = "snake_case")]
pub enum LessonReply {
    Lesson(Box<Lesson>, Vec<Pitfall>),
    Compare(Chart),
    Relative(Box<Overview>, Law),
    Row(Text),
}

pub fn reply(request: LessonRequest, limits: Limits) -> Result<LessonReply, Refusal> {
    Ok(match request {
        LessonRequest::Lesson { fields } => {
            let example = fields.example(limits)?;
            let lesson = Lesson::new(&example, fields.piles()?.len())?;
            LessonReply::Lesson(lesson.into(), pitfalls(&example)?)
        }
        LessonRequest::Compare { fields } => {
            let example = fields.example(limits)?;
            let comparison = Comparison::new(example.game, vec![example.pile], bridge::clock);
            LessonReply::Compare(comparison.chart())
        }
        LessonRequest::Relative { fields } => {
            let (piles, game) = (fields.piles()?, fields.game(limits)?);
            LessonReply::Relative(Overview::new(game.clone(), piles)?.into(), Law::new(&game))
        }
        LessonRequest::Row { coins } => {
            let coins = lists::typed_coins(&coins).in_field("coins")?;
            LessonReply::Row(Row::new(coins, &limits).in_field("coins")?.text())
        }
    })
}
