//! A game and its piles, as they are typed into the page.

use crate::refusal::{InField, Refusal};
use coingame::{Ending, Game, Limits, Moves, Pile};
use coingame_judge::input::position;
use serde::Deserialize;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fields {
    /// One pile or several.
    n: String,
    x: String,
    y: String,
    /// In place of 1, x and y.
    moves: Option<String>,
    misere: bool,
}

impl Fields {
    pub fn pile(&self) -> Result<Pile, Refusal> {
        self.n.parse().in_field("n")
    }

    pub fn piles(&self) -> Result<Vec<Pile>, Refusal> {
        position::piles(&self.n).in_field("n")
    }

    pub fn game(&self, limits: Limits) -> Result<Game, Refusal> {
        let amount =
            |text: &str, field| text.parse().and_then(|it: Pile| it.to_move()).in_field(field);
        let game = match &self.moves {
            Some(moves) => Game::new(moves.parse::<Moves>().in_field("moves")?),
            None => Game::coin(amount(&self.x, "x")?, amount(&self.y, "y")?)?,
        };
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        Ok(game.with_ending(ending).with_limits(limits))
    }
}
