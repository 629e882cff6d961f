//! The check of one solution, from its file to its report.

use super::build::{self, Order, Program};
use super::process::Supervisor;
use super::runner::Runner;
use super::source::Source;
use crate::options;
use crate::signals::Signals;
use anyhow::{Context, Result};
use coingame_judge::Suite;
use coingame_judge::check::{Call, Check, Choice, End, Report, Subject, Wording};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const WORDING: Wording = Wording { naming: "with --function", giving_moves: "as in --moves 1..3" };

/// What all solutions of one run are checked with. Several threads may use it at once.
pub struct Examiner {
    pub suite: Suite,
    pub function: Option<String>,
    pub timeout: Duration,
    /// Whether a report needs a score.
    pub is_marking: bool,
    pub order: Order,
    pub signals: Signals,
}

/// Is told how many tests have passed, and how many there are.
pub type Progress<'a> = &'a dyn Fn(usize, usize);

impl Examiner {
    pub fn command(&self, words: &[OsString], progress: Progress) -> Result<Report> {
        let supervisor = Supervisor::new(self.signals.clone())?;
        self.report(
            &mut self.runner(&supervisor, Program::of(words.into())),
            Subject::default(),
            progress,
        )
    }

    pub fn file(&self, path: &Path, progress: Progress) -> Result<Report> {
        let (supervisor, source) =
            (Supervisor::new(self.signals.clone())?, Source::read(path, &self.order.command)?);
        let (mut runner, call) = self.prepare(&source, &supervisor)?;
        let (language, redirects_input) =
            (Some(source.code.language), source.code.redirects_input());
        let mut report = self.report(
            &mut runner,
            Subject { call, language, redirects_input, ..Subject::default() },
            progress,
        )?;
        let line = report
            .crash()
            .map(|exam| runner.line_of_crash(exam, &path.display().to_string()))
            .transpose()?;
        report.line = line.flatten().and_then(|line| {
            Some((line, source.code.text.lines().nth(line.checked_sub(1)?)?.into()))
        });
        Ok(report)
    }

    fn runner<'a>(&self, supervisor: &'a Supervisor, program: Program<'a>) -> Runner<'a> {
        Runner::new(supervisor, program, self.timeout, self.order.stack)
    }

    /// Builds `source`, and tells which function is called, if not the whole program.
    fn prepare<'a>(
        &'a self,
        source: &'a Source,
        supervisor: &'a Supervisor,
    ) -> Result<(Runner<'a>, Option<Call>)> {
        let (problem, mut outline) = (self.suite.problem(), source.code.outline());
        let build =
            |call| {
                Ok::<_, anyhow::Error>(self.runner(
                    supervisor,
                    build::build(source, call, problem, supervisor, &self.order)?,
                ))
            };
        let mut whole = None;
        if self.function.is_none()
            && outline.leaves_doubt(problem, WORDING)
            && let Ok(mut runner) = build(None)
        {
            // It is run to see whether it reads. If it fails before that, or opens a file instead, its text decides.
            let run = runner.run_on_pipe(&problem.write(&self.suite.test(0)))?;
            let is_telling = run.end == End::Finished && !source.code.redirects_input();
            outline.reads_input = !run.ignored_input || (outline.reads_input && !is_telling);
            whole = Some(runner);
        }
        let choice = outline.choose(problem, self.function.as_deref(), WORDING);
        if choice.is_err() && source.is_malformed {
            // The function may be missing only because of a syntax error, which the compiler describes better.
            build(None)?;
        }
        match choice.with_context(|| source.path.display().to_string())? {
            Choice::Program => Ok((whole.map_or_else(|| build(None), Ok)?, None)),
            Choice::Function(call) => Ok((
                self.runner(
                    supervisor,
                    build::build(source, Some(&call), problem, supervisor, &self.order)?,
                ),
                Some(call),
            )),
        }
    }

    fn report(&self, runner: &mut Runner, subject: Subject, progress: Progress) -> Result<Report> {
        let subject = Subject { timeout: self.timeout, has_roomy_stack: cfg!(unix), ..subject };
        let mut check = Check::new(self.suite.clone(), subject, options::default_limits());
        if self.is_marking {
            check = check.marking();
        }
        while let Some(exam) = check.offer()?.cloned() {
            let run = runner.run(&check, &exam)?;
            check.record(run);
            let (passed, all) = check.progress();
            progress(passed, all);
        }
        Ok(check.report())
    }
}
