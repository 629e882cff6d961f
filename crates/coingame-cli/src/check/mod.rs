//! `coingame check`.

mod orphans;
mod process;
mod solution;

use crate::failure::{Stop, bad_input};
use crate::options::{self, ProblemArgs, SuiteArgs, values};
use crate::{files, output, progress};
use anyhow::{Context, Result};
use coingame_judge::check::Check;
use process::Supervisor;
use std::{ffi::OsString, path::PathBuf, time::Duration};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame check -- ./a.out
  coingame check --problem mcoins -- python3 solution.py
  coingame check --problem gfg --solution Solution.java")]
pub struct Args {
    /// Your program and its arguments; it reads standard input and writes standard output
    #[arg(last = true, value_name = "PROGRAM", required_unless_present = "solution")]
    command: Vec<OsString>,
    /// A Python, C++ or Java file with findWinner(n, x, y) in a class Solution
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    solution: Option<PathBuf>,
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = values::seconds)]
    timeout: Duration,
    #[command(flatten)]
    suite: SuiteArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let limits = options::default_limits();
    let (problem, supervisor) = (args.problem.read(&limits)?, Supervisor::new()?);
    let folder = tempfile::tempdir().with_context(files::temporary_trouble)?;
    let command = match &args.solution {
        Some(file) => solution::build(file, &problem, folder.path(), &supervisor)?,
        None => args.command.clone(),
    };
    let mut check = Check::new(args.suite.of(problem), args.timeout, limits);
    while let Some(exam) = check.offer()? {
        let run = supervisor.run(&command, &exam.input, args.timeout)?.map_err(|error| {
            let program = command[0].display();
            bad_input!("cannot start `{program}`: {error}. Give the program and its arguments as separate words, as in `-- ./a.out` or `-- python3 solution.py`")
        })?;
        check.record(run);
        let (passed, all) = check.progress();
        progress::runs(passed, all);
    }
    let report = check.report();
    let printed = output::say(&report.text());
    // A fault decides the exit code, even if nobody reads the report.
    if report.passed() { printed } else { Err(Stop::Fault.into()) }
}
