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
    pub min_pile: Option<u64>,
    pub max_pile: Option<u64>,
    pub max_move: Option<Pile>,
    /// Fixed moves, with which a case is the pile alone.
    pub moves: Option<Moves>,
}

impl Problem {
    /// Any problem takes other limits, and only `plain` other rules.
    pub fn with(mut self, options: &Options) -> Result<Self> {
        let has_other_rules =
            options.words.is_some() || options.ending != Ending::Normal || options.moves.is_some();
        if has_other_rules && self.name != "plain" {
            return Err(bad_input!(
                "{} has its own rules; --words, --misere and --moves go with --problem plain",
                self.name
            ));
        }
        self.ending = options.ending;
        if let Some(words) = &options.words {
            self.words = two_words(words)?.map(Into::into);
        }
        if let Some(moves) = &options.moves {
            self.moves = Base::Only(moves.clone());
            self.fields = &[Field::Pile];
            self.limits.moves = 0..=0;
            self.sample = "5";
        }
        let (least, most) = self.limits.pile.into_inner();
        let (least, most) = (options.min_pile.unwrap_or(least), options.max_pile.unwrap_or(most));
        if least > most {
            return Err(bad_input!(
                "the smallest pile, {least}, is above the largest, {most}; change one of them"
            ));
        }
        self.limits.pile = least..=most;
        if let Some(largest) = &options.max_move {
            let (least, most) = (*self.limits.amount.start(), largest.to_move()?);
            if !self.names_moves() {
                return Err(bad_input!(
                    "the input of {} has no moves; leave the largest move out",
                    self.name
                ));
            }
            if least > most {
                return Err(bad_input!(
                    "the moves of {} start at {least}; give a largest move of at least that",
                    self.name
                ));
            }
            self.limits.amount = least..=most;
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
