//! How many piles lose and win.

use crate::text::Text;
use crate::{Answer, spans, words};
use coingame::{Game, Pile, Result, Tally};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct Counted {
    game: Game,
    from: Pile,
    to: Pile,
    tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CountedJson {
    pub from: String,
    pub to: String,
    pub losing: String,
    pub winning: String,
}

impl Counted {
    pub fn new(game: Game, from: Pile, to: Pile) -> Result<Self> {
        Ok(Self { tally: game.count(&from, &to)?, game, from, to })
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// What is said of a range with no pile, which only Python can write.
    pub fn of_nothing(game: &Game) -> Text {
        Text::of(format!("{}, no piles.", words::title(game)))
    }
}

impl Answer for Counted {
    type Json = CountedJson;

    fn text(&self) -> Text {
        let Self { game, from, to, tally } = self;
        Text::of(format!("{}, piles {from:#} to {to:#}.", words::title(game)))
            .line(spans![format!("Losing:  {}", tally.losing())])
            .line(spans![format!("Winning: {}", tally.winning())])
    }

    fn json(&self) -> CountedJson {
        CountedJson {
            from: self.from.to_string(),
            to: self.to.to_string(),
            losing: self.tally.losing().to_string(),
            winning: self.tally.winning().to_string(),
        }
    }
}
