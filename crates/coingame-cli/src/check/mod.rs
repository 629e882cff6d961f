//! `coingame check`: finding, building and running a program. What to run it on, and what its
//! failures mean, comes from `coingame-judge`.

mod build;
mod orphans;
mod process;
mod runner;
mod source;

use crate::failure::{Stop, bad_input};
use crate::options::{self, Format, ProblemArgs, SuiteArgs, values};
use crate::{progress, system};
use anyhow::{Context, Result};
use build::Program;
use coingame_judge::Problem;
use coingame_judge::check::{Call, Check, Choice, Subject, Wording};
use process::Supervisor;
use runner::Runner;
use source::Source;
use std::{ffi::OsString, path::PathBuf, time::Duration};

const WORDING: Wording = Wording { naming: "with --function", giving_moves: "as in --moves 1..3" };

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("subject").args(["file", "solution", "command"]),
    override_usage = "coingame check [OPTIONS] FILE\n       coingame check [OPTIONS] -- PROGRAM...",
    after_help = "\
Examples:
  coingame check solution.py
  coingame check Solution.java --problem gfg
  coingame check nim.cpp --function canWinNim --moves 1..3 --max-pile 2^31-1
  coingame check --problem mcoins -- ./a.out"
)]
pub struct Args {
    /// A whole program or a function, in Python, C++, C, Java or JavaScript; or a program in Rust
    file: Option<PathBuf>,
    /// A command and its arguments; it reads standard input and writes standard output
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// The same as FILE
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// The function to call, as in findWinner or Solution.findWinner; main is the whole program
    /// [default: the one that fits]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = values::seconds)]
    timeout: Duration,
    /// The stack of the program, as in 256M [default: what its language has here]
    #[arg(long, value_name = "SIZE", value_parser = values::size)]
    stack: Option<u64>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    suite: SuiteArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let limits = options::default_limits();
    let (problem, file) = args.problem.and_file(args.file.as_deref().or(args.solution.as_deref()));
    let suite = args.suite.of(problem.read(&limits)?)?;
    if file.is_none() && args.command.is_empty() {
        return Err(bad_input!(
            "there is nothing to check; give a FILE, as in `coingame check solution.py`, or a PROGRAM after `--`"
        ));
    }
    system::refuse_stack_unless_possible(args.stack)?;
    let supervisor = Supervisor::new()?;
    let source = file.as_deref().map(Source::read).transpose()?;
    let call = source
        .as_ref()
        .map(|source| call_of(source, suite.problem(), args, &supervisor))
        .transpose()?
        .flatten();
    let program = match &source {
        Some(source) => build::build(source, call.as_ref(), suite.problem(), &supervisor)?,
        None => Program::of(args.command.clone()),
    };
    let redirects_input = source.as_ref().is_some_and(|source| source.code.redirects_input());
    let subject = Subject {
        call: call.clone(),
        redirects_input,
        timeout: args.timeout,
        has_roomy_stack: cfg!(unix),
    };
    let (mut check, mut runner) = (
        Check::new(suite, subject, limits),
        Runner::new(&supervisor, program, args.timeout, args.stack),
    );
    while let Some(exam) = check.offer()?.cloned() {
        let run = runner.run(&check, &exam)?;
        check.record(run);
        let (passed, all) = check.progress();
        progress::runs(passed, all);
    }
    let report = check.report();
    let printed = args.format.print(&report);
    // A fault decides the exit code, even if nobody reads the report.
    if report.passed() { printed } else { Err(Stop::Fault.into()) }
}

/// The function to call, or none for the whole program.
fn call_of(
    source: &Source,
    problem: &Problem,
    args: &Args,
    supervisor: &Supervisor,
) -> Result<Option<Call>> {
    let choice = source.code.outline().choose(problem, args.function.as_deref(), WORDING);
    if choice.is_err() && source.is_malformed {
        // The function may be missing only because of a syntax error, which the compiler describes better.
        build::build(source, None, problem, supervisor)?;
    }
    Ok(match choice.with_context(|| source.path.display().to_string())? {
        Choice::Program => None,
        Choice::Function(call) => Some(call),
    })
}
