//! One test, run and judged.

use super::process::{End, Run, Supervisor};
use crate::failure::bad_input;
use crate::judge::{Problem, Test};
use anyhow::Result;
use std::{ffi::OsString, time::Duration};

#[derive(Clone)]
pub struct Trial {
    pub test: Test,
    pub input: String,
    pub expected: String,
    pub run: Run,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.run.succeeded() && same_words(&self.run.output, &self.expected)
    }
}

/// Compares as judges do: white space may differ, and letter case may not.
pub fn same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub supervisor: &'a Supervisor,
    pub command: Vec<OsString>,
    pub timeout: Duration,
    /// Every trial so far, for naming the mistake.
    pub trials: Vec<Trial>,
}

impl Examiner<'_> {
    /// Runs `test` unless it was run before.
    pub fn examine(&mut self, test: &Test) -> Result<&Trial> {
        if let Some(known) =
            self.trials.iter().rev().take(2000).position(|trial| trial.test == *test)
        {
            return Ok(&self.trials[self.trials.len() - 1 - known]);
        }
        let input = self.problem.write(test);
        let expected = self.problem.expected(&input)?;
        let run = self.supervisor.run(&self.command, &input, self.timeout)?.map_err(|error| {
            let program = self.command[0].display();
            bad_input!("cannot start `{program}`: {error}. Give the program and its arguments as separate words, as in `-- ./a.out` or `-- python3 solution.py`")
        })?;
        self.trials.push(Trial { test: test.clone(), input, expected, run });
        Ok(&self.trials[self.trials.len() - 1])
    }

    pub fn time_outs(&self) -> usize {
        self.trials.iter().filter(|trial| trial.run.end == End::TimedOut).count()
    }
}
