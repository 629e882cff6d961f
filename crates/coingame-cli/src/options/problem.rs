//! The arguments that choose a problem or make a setter's own, and its tests.

use super::moves::MoveSets;
use super::{ending, values};
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use coingame::{Limits, Pile};
use coingame_judge::{Options, Problem, Suite, catalogue};
use std::path::{Path, PathBuf};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The problem")]
#[command(mut_arg("moves", |moves| moves.help("Fixed moves, with which a case is the pile alone")))]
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
    #[command(flatten)]
    moves: MoveSets,
}

fn names() -> PossibleValuesParser {
    catalogue::all().map(|problem| PossibleValue::new(problem.name).help(problem.source)).into()
}

impl ProblemArgs {
    /// These options and the command's `file`. As `--moves` takes several words, it has the file too
    /// where that comes straight after them.
    pub fn and_file(&self, file: Option<&Path>) -> (Self, Option<PathBuf>) {
        let mut options = self.clone();
        let is_file = |word: &mut String| {
            !word.starts_with('@')
                && word.contains(char::is_alphabetic)
                && Path::new(word).is_file()
        };
        let words = options.moves.0.last_mut().filter(|words| words.len() > 1);
        let file = file.map(Into::into).or_else(|| words?.pop_if(is_file).map(Into::into));
        (options, file)
    }

    pub fn read(&self, limits: &Limits) -> Result<Problem> {
        Ok(catalogue::named(&self.problem)?.with(&Options {
            words: self.words.clone(),
            ending: ending(self.misere),
            min_pile: self.min_pile,
            max_pile: self.max_pile,
            max_move: self.max_move.clone(),
            moves: self.moves.read(limits)?,
        })?)
    }
}

#[derive(clap::Args)]
pub struct SuiteArgs {
    /// Within one version, the same seed gives the same tests
    #[arg(long, default_value_t = Suite::USUAL_SEED, value_parser = values::whole)]
    seed: u64,
    /// How many tests to make, or fewer if the problem has no more [default: 200, or 500 where a test is one pile]
    #[arg(long, value_name = "N", value_parser = values::up_to::<{ Suite::MOST_TESTS }>)]
    cases: Option<u32>,
}

impl SuiteArgs {
    pub fn of(&self, problem: Problem) -> Result<Suite> {
        Ok(Suite::of(problem, self.seed, self.cases.map(Into::into))?)
    }
}
