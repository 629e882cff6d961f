//! `coingame check`.

mod mistakes;
mod orphans;
mod process;
mod shrink;
mod solution;
mod trial;

use crate::failure::{Failure, bad_input};
use crate::input::printable;
use crate::judge::{self, ProblemArgs, SuiteArgs};
use crate::wording::{BOLD, counted, wrapped};
use crate::{output, progress};
use anyhow::Result;
use process::{End, Supervisor};
use std::time::{Duration, Instant};
use std::{ffi::OsString, path::PathBuf};
use trial::{Examiner, Trial};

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
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    suite: SuiteArgs,
    #[command(flatten)]
    problem: ProblemArgs,
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| bad_input!("give seconds, such as 2 or 0.5"))
}

pub fn run(args: &Args) -> Result<()> {
    let (problem, supervisor, folder) =
        (&args.problem.read()?, &Supervisor::new()?, tempfile::tempdir()?);
    let command = match &args.solution {
        Some(file) => solution::build(file, problem, folder.path(), supervisor)?,
        None => args.command.clone(),
    };
    let mut examiner =
        Examiner { problem, supervisor, command, timeout: args.timeout, trials: Vec::new() };
    let suite = args.suite.build(problem);
    for (index, (kind, test)) in suite.iter().enumerate() {
        progress::runs(index, suite.len());
        let trial = examiner.examine(test)?;
        if trial.passed() {
            continue;
        }
        let first = trial.clone();
        let smallest = shrink::shrink(&mut examiner, first)?;
        gather_evidence(&mut examiner)?;
        let mut report = format!(
            "{BOLD}{}{BOLD:#} on test {} of {} ({kind}).\n",
            reason(&smallest, args.timeout),
            index + 1,
            suite.len()
        );
        report += &details(&smallest);
        if let Some(mistake) = mistakes::diagnose(problem, &smallest, &examiner.trials) {
            report +=
                &format!("\n\n{}", wrapped(&format!("This fits a known mistake: {mistake}.")));
        }
        // The fault decides the exit code, even if nobody reads the report.
        let _ = output::say(report);
        return Err(Failure::Fault.into());
    }
    output::say(format!(
        "{BOLD}Passed{BOLD:#} all {} of {}.",
        counted(suite.len(), "test"),
        problem.name
    ))
}

/// One failure fits many mistakes. The edge cases tell them apart.
fn gather_evidence(examiner: &mut Examiner) -> Result<()> {
    let (start, time_outs) = (Instant::now(), examiner.time_outs());
    for test in judge::edges(examiner.problem) {
        if start.elapsed() > Duration::from_secs(5) || examiner.time_outs() > time_outs {
            break;
        }
        examiner.examine(&test)?;
    }
    Ok(())
}

fn reason(trial: &Trial, timeout: Duration) -> String {
    match trial.run.end {
        End::TimedOut => format!("Time-out (over {timeout:?})"),
        End::Flooded => "Too much output".into(),
        End::Exited(status) if !status.success() => format!("Crash ({status})"),
        End::Exited(_) => "Wrong answer".into(),
    }
}

fn details(trial: &Trial) -> String {
    let Trial { input, expected, run, .. } = trial;
    let mut parts = vec![
        block("The smallest failing input found", input, 60, 2000),
        block("Expected", expected, 10, 200),
        block("Actual", &run.output, 10, 200),
    ];
    if !run.errors.trim().is_empty() {
        // Python says what went wrong last, and most other languages first.
        let errors = if run.errors.starts_with("Traceback") {
            run.errors.lines().last().unwrap_or_default()
        } else {
            &run.errors
        };
        parts.push(block("Standard error", errors, 4, 200));
    }
    if run.succeeded() && trial::same_words(&run.output.to_lowercase(), &expected.to_lowercase()) {
        parts.push("\nOnly the letter case differs, and judges mind it.".into());
    }
    parts.concat()
}

fn block(title: &str, text: &str, most_lines: usize, width: usize) -> String {
    let mut lines: Vec<_> =
        text.lines().take(most_lines).map(|line| printable(line, width)).collect();
    match text.lines().count() {
        0 => lines.push("(nothing)".into()),
        all if all > most_lines => {
            lines.push(format!("... and {}", counted(all - most_lines, "more line")))
        }
        _ => {}
    }
    format!("\n{title}:\n  {}", lines.join("\n  "))
}
