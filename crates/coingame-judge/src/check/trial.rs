//! One test, run and judged.

use crate::case::Test;
use std::time::Duration;

/// A test, ready to be run.
#[derive(Clone, Debug)]
pub struct Exam {
    pub test: Test,
    pub input: String,
    pub expected: String,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Finished,
    /// It failed, in the words of its platform.
    Crashed {
        how: String,
        by_signal: bool,
    },
    TimedOut,
    /// It printed far more than any answer.
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub exam: Exam,
    pub run: Run,
    pub passed: bool,
}

impl Trial {
    pub fn new(exam: Exam, run: Run) -> Self {
        Self {
            passed: run.end == End::Finished && same_words(&run.output, &exam.expected),
            exam,
            run,
        }
    }
}

/// Compares as judges do: white space may differ, and letter case may not.
pub(super) fn same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}
