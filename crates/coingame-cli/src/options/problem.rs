//! The arguments that choose a problem or make a setter's own, and its tests.

use super::{game, values};
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use coingame::{Limits, Pile};
use coingame_judge::{Options, Problem, Suite, USUAL_TESTS, catalogue};

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub struct ProblemArgs {
    /// The problem. Any takes other limits, and plain other words, moves and play too
    #[arg(long, value_name = "NAME", default_value = "plain", ignore_case = true, value_parser = names())]
    problem: String,
    /// What to print when the first player wins and loses
    #[arg(long, value_name = "WIN,LOSE")]
    words: Option<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
    /// The smallest pile in a test
    #[arg(long, value_name = "N", value_parser = values::whole)]
    min_pile: Option<u64>,
    /// The largest pile in a test
    #[arg(long, value_name = "N", value_parser = values::whole)]
    max_pile: Option<u64>,
    /// The largest move in a test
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
    pub fn read(&self, limits: &Limits) -> Result<Problem> {
        Ok(catalogue::named(&self.problem)?.with(&Options {
            words: self.words.clone(),
            ending: game::ending(self.misere),
            min_pile: self.min_pile,
            max_pile: self.max_pile,
            max_move: self.max_move.clone(),
            moves: game::moves(&self.moves, limits)?,
        })?)
    }
}

#[derive(clap::Args)]
pub struct SuiteArgs {
    /// Within one version, the same seed gives the same tests
    #[arg(long, default_value = "1", value_parser = values::whole)]
    seed: u64,
    /// How many tests to make, or fewer if the problem has no more
    #[arg(long, value_name = "N", default_value_t = USUAL_TESTS as u32, value_parser = values::up_to::<100_000>)]
    cases: u32,
}

impl SuiteArgs {
    pub fn of(&self, problem: Problem) -> Result<Suite> {
        Ok(Suite::new(problem, self.seed, self.cases as usize)?)
    }
}
