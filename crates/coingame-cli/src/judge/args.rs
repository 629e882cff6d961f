//! The arguments that choose a problem, or make a setter's own.

use super::catalogue;
use super::problem::{Base, Field, Problem};
use crate::failure::bad_input;
use crate::options;
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use coingame::Pile;

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub struct ProblemArgs {
    /// The problem; the other options here make your own out of plain
    #[arg(long, value_name = "NAME", default_value = "plain", ignore_case = true, value_parser = names())]
    problem: String,
    /// What to print when the first player wins and loses
    #[arg(long, value_name = "WIN,LOSE")]
    words: Option<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
    /// The largest pile in a test
    #[arg(long, value_name = "N", value_parser = options::whole)]
    max_pile: Option<u64>,
    /// The largest x and y in a test
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    max_move: Option<Pile>,
    /// Fixed moves, with which a case is the pile alone
    #[arg(long, value_name = "SET", num_args = 1.., allow_negative_numbers = true)]
    moves: Vec<String>,
}

fn names() -> PossibleValuesParser {
    catalogue::all().map(|problem| PossibleValue::new(problem.name).help(problem.source)).into()
}

impl ProblemArgs {
    pub fn read(&self) -> Result<Problem> {
        let named = catalogue::all()
            .into_iter()
            .find(|problem| problem.name.eq_ignore_ascii_case(&self.problem));
        let mut problem =
            named.ok_or_else(|| bad_input!("there is no problem {}", self.problem))?;
        let bounded = self.max_pile.is_some() || self.max_move.is_some();
        if !(bounded || self.words.is_some() || self.misere || !self.moves.is_empty()) {
            return Ok(problem);
        }
        if problem.name != "plain" {
            return Err(bad_input!(
                "{} has its own rules; --words, --misere, --max-pile, --max-move and --moves go with --problem plain",
                problem.name
            ));
        }
        problem.sample = "";
        problem.ending = options::ending(self.misere);
        if let Some(words) = &self.words {
            problem.words = two_words(words)?.map(Into::into);
        }
        if let Some(largest) = self.max_pile {
            problem.limits.pile = 0..=largest;
        }
        if let Some(largest) = &self.max_move {
            problem.limits.amount = 1..=largest.to_move()?;
        }
        if !self.moves.is_empty() {
            problem.moves = Base::Only(options::moves(&self.moves)?);
            problem.fields = &[Field::Pile];
            problem.limits.moves = 0..=0;
        }
        Ok(problem)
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
            crate::input::quoted(text)
        )),
    }
}
