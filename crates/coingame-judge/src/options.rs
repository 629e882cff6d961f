//! A setter's changes to a problem.

use crate::error::{Result, bad_input};
use crate::problem::{Base, Field, Problem};
use coingame::internal::quoted;
use coingame::{Ending, Moves, Pile};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// What is printed when the first player wins and loses, as `WIN,LOSE`.
    pub words: Option<String>,
    pub ending: Ending,
    pub max_pile: Option<u64>,
    pub max_move: Option<Pile>,
    /// Fixed moves, with which a case is the pile alone.
    pub moves: Option<Moves>,
}

impl Problem {
    pub fn with(mut self, options: &Options) -> Result<Self> {
        if *options == Options::default() {
            return Ok(self);
        }
        if self.name != "plain" {
            return Err(bad_input!(
                "{} has its own rules; --words, --misere, --max-pile, --max-move and --moves go with --problem plain",
                self.name
            ));
        }
        self.sample = "";
        self.ending = options.ending;
        if let Some(words) = &options.words {
            self.words = two_words(words)?.map(Into::into);
        }
        if let Some(largest) = options.max_pile {
            self.limits.pile = 0..=largest;
        }
        if let Some(largest) = &options.max_move {
            self.limits.amount = 1..=largest.to_move()?;
        }
        if let Some(moves) = &options.moves {
            self.moves = Base::Only(moves.clone());
            self.fields = &[Field::Pile];
            self.limits.moves = 0..=0;
        }
        Ok(self)
    }
}

fn two_words(text: &str) -> Result<[String; 2]> {
    match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [win, loss]
            if win != loss
                && !win.is_empty()
                && !loss.is_empty()
                && !text.contains(char::is_control) =>
        {
            Ok([win.into(), loss.into()])
        }
        _ => Err(bad_input!(
            "{} is not two different answers; write them as in --words First,Second",
            quoted(text)
        )),
    }
}
