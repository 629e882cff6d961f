//! `coingame judge`, and the problems that it shares with `check` and `gen`.

mod answer;
mod args;
mod case;
mod catalogue;
mod list;
mod problem;
mod scan;
mod strict;
mod suite;
#[cfg(test)]
mod tests;

pub use args::ProblemArgs;
pub use case::{Case, Test};
pub use problem::{Answers, Problem};
pub use suite::{SuiteArgs, edges};

use crate::input::Text;
use crate::options::Bounds;
use crate::output;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '5\\n3\\n4\\n' | coingame judge
  coingame judge cases.csv
  coingame judge input.txt --problem mcoins")]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    bounds: Bounds,
}

pub fn run(args: &Args) -> Result<()> {
    let (problem, limits) = (args.problem.read()?, args.bounds.limits());
    let wanted = match (problem.repeat, problem.is_coin_game()) {
        (problem::Repeat::List, true) => {
            "n, x and y, such as 5 3 4, for any number of cases".into()
        }
        (problem::Repeat::List, false) => "the piles".into(),
        _ => format!("an input of {}, such as {} (a line at each /)", problem.name, problem.sample),
    };
    let verdicts = problem.answer(Text::open(args.file.as_deref(), &wanted)?, &limits)?;
    crate::progress::clear();
    output::stream(|out| Ok(verdicts.write(out)?))
}
