//! Runs the exams of a check as a judge would.

use super::build::Program;
use super::process::{self, Bounds, FLOOD, Supervisor};
use crate::failure::bad_input;
use crate::files::temporary_trouble;
use crate::system;
use anyhow::{Context, Result};
use coingame_judge::check::{Check, End, Exam, Run};
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// A crash is run again with this much stack. If it then passes, it was a stack overflow.
const ROOMY_STACK: u64 = 1 << 30;
/// A rehearsal has at most this many bytes of inputs and answers.
const REHEARSED_BYTES: usize = 4 << 20;

pub struct Runner<'a> {
    supervisor: &'a Supervisor,
    program: Program<'a>,
    timeout: Duration,
    stack: Option<u64>,
    /// Whether the program reads its input without moving the file's offset, as by opening `/dev/stdin`. `None`
    /// until tested.
    reads_unseen: Option<bool>,
    /// The runs that passed in a rehearsal, by their input.
    rehearsed: HashMap<String, Run>,
}

impl<'a> Runner<'a> {
    pub fn new(
        supervisor: &'a Supervisor,
        program: Program<'a>,
        timeout: Duration,
        stack: Option<u64>,
    ) -> Self {
        Self { supervisor, program, timeout, stack, reads_unseen: None, rehearsed: HashMap::new() }
    }

    pub fn run(&mut self, check: &Check, exam: &Exam) -> Result<Run> {
        if self.program.can_rehearse && self.rehearsed.is_empty() {
            self.rehearse(check)?;
        }
        if let Some(run) = self.rehearsed.remove(&exam.input) {
            return Ok(run);
        }
        let mut run = self.run_alone(exam)?;
        if !check.accepts(exam, &run) && self.program.drop_sanitizers(&run)? {
            run = self.run_alone(exam)?;
        }
        if !check.accepts(exam, &run) {
            process::confirm_room()?;
            if run.ignored_input && run.end != End::TimedOut && self.reads_unseen.is_none() {
                self.reads_unseen = Some(self.supervisor.reads(
                    self.command(self.stack)?,
                    &exam.input,
                    self.bounds(exam),
                )?);
            }
        }
        Ok(Run {
            ignored_input: run.ignored_input && self.reads_unseen == Some(false),
            errors: self.program.in_users_terms(&run.errors),
            ..run
        })
    }

    /// Some judges' templates write to this file, and so do the drivers of functions.
    fn output_path(&self) -> PathBuf {
        self.supervisor.folder().join("output")
    }

    fn command(&self, stack: Option<u64>) -> Result<Command> {
        system::set_stack(stack)?;
        File::create(self.output_path()).with_context(temporary_trouble)?;
        let mut command = self.program.command(stack);
        command.env("OUTPUT_PATH", self.output_path()).env("ONLINE_JUDGE", "1");
        Ok(command)
    }

    fn bounds(&self, exam: &Exam) -> Bounds {
        Bounds {
            timeout: self.timeout,
            most_output: (!self.program.is_function).then_some(FLOOD + exam.expected.len() as u64),
        }
    }

    fn run_alone(&self, exam: &Exam) -> Result<Run> {
        let roomy = || {
            system::largest_stack().min(ROOMY_STACK.max(self.stack.unwrap_or(0).saturating_mul(8)))
        };
        let command =
            self.command(if exam.needs_roomy_stack() { Some(roomy()) } else { self.stack })?;
        let name = command.get_program().to_owned();
        let run = self.supervisor.run(command, &exam.input, self.bounds(exam))?.map_err(|error| {
            bad_input!(
                "cannot start `{}`: {error}. Give the program and its arguments as separate words, as in `-- ./a.out` or `-- python3 solution.py`",
                name.display()
            )
        })?;
        let written = File::open(self.output_path())
            .and_then(|file| process::last(file, FLOOD + exam.expected.len() as u64));
        Ok(Run { output: answers(run.output, written.unwrap_or_default()), ..run })
    }

    /// Starting a runtime or a sanitizer can take far longer than a test. So the driver runs many
    /// tests from one start, each with fresh state. Only a pass counts: all else is run alone.
    ///
    /// The inputs are the files 0, 1, ... of the folder `COINGAME_REHEARSAL`. After each run that
    /// ends well within `COINGAME_SECONDS`, the driver prints a zero byte, what was written to
    /// `OUTPUT_PATH`, and another zero byte. It stops at the first that does not.
    fn rehearse(&mut self, check: &Check) -> Result<()> {
        // The driver cannot tell a wrong answer and stop, so it gets only a few times as many tests as have
        // passed so far.
        let (mut exams, mut bytes) = (Vec::new(), 0);
        for exam in check.upcoming().take(4 * check.progress().0) {
            let exam = exam?;
            bytes += exam.input.len() + exam.expected.len();
            if bytes > REHEARSED_BYTES {
                break;
            }
            exams.push(exam);
        }
        if exams.len() < 2 {
            return Ok(());
        }
        let folder =
            tempfile::tempdir_in(self.supervisor.folder()).with_context(temporary_trouble)?;
        for (number, exam) in exams.iter().enumerate() {
            fs::write(folder.path().join(number.to_string()), &exam.input)
                .with_context(temporary_trouble)?;
        }
        let mut command = self.command(self.stack)?;
        command
            .env("COINGAME_REHEARSAL", folder.path())
            .env("COINGAME_SECONDS", self.timeout.as_secs_f64().to_string());
        let bounds = Bounds {
            timeout: self.timeout.saturating_mul(exams.len() as u32),
            most_output: Some(FLOOD),
        };
        let output =
            self.supervisor.run(command, "", bounds)?.map(|run| run.output).unwrap_or_default();
        let parts: Vec<_> = output.split('\0').collect();
        let runs = parts[..parts.len() - 1].chunks_exact(2).map(|pair| {
            Run::printing(answers(
                if self.program.is_function { String::new() } else { pair[0].into() },
                pair[1].into(),
            ))
        });
        let wanted = exams.len();
        self.rehearsed = exams
            .into_iter()
            .zip(runs)
            .take_while(|(exam, run)| check.accepts(exam, run))
            .map(|(exam, run)| (exam.input, run))
            .collect();
        self.program.can_rehearse = self.rehearsed.len() == wanted;
        Ok(())
    }
}

/// The program's answers: what it wrote to `OUTPUT_PATH` if anything, as on judges that name that file, and
/// otherwise what it printed.
fn answers(printed: String, written: String) -> String {
    if written.is_empty() { printed } else { written }
}
