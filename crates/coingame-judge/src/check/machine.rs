//! The stages of a check: the suite, then shrinking a failure, then evidence for its cause.

use super::report::{Failure, Report};
use super::trial::{End, Exam, Run, Trial};
use super::{mistakes, shrink};
use crate::case::Test;
use crate::error::Result;
use crate::suite::{self, Suite};
use coingame::Limits;
use std::time::Duration;

/// Bounds on the runs after a failure, which keep a check of a compiled program under 20 seconds.
const SHRINKING: Allowance = Allowance { time: Duration::from_secs(8), time_outs: 3, runs: 20_000 };
const EVIDENCE: Allowance = Allowance { time: Duration::from_secs(5), time_outs: 1, runs: 1000 };
/// Trials are remembered for the diagnosis until their texts fill this many bytes.
const MOST_REMEMBERED: usize = 64 << 20;

#[derive(Clone, Copy)]
struct Allowance {
    time: Duration,
    time_outs: u32,
    runs: u32,
}

impl Allowance {
    fn spend(&mut self, run: &Run) {
        self.time = self.time.saturating_sub(run.time);
        self.time_outs = self.time_outs.saturating_sub((run.end == End::TimedOut).into());
        self.runs = self.runs.saturating_sub(1);
    }

    fn is_spent(self) -> bool {
        self.time.is_zero() || self.time_outs == 0 || self.runs == 0
    }
}

type Tests = Box<dyn Iterator<Item = Test> + Send + Sync>;

enum Stage {
    /// Test `index` of the suite is next.
    Suite { index: usize },
    /// Every test that is smaller than the failure and no longer among `smaller` has passed.
    Shrinking { failure: Failure, smaller: Tests, left: Allowance },
    /// One failure fits many mistakes, and these `tests` tell them apart.
    Evidence { failure: Failure, tests: Tests, left: Allowance },
}

pub struct Check {
    suite: Suite,
    timeout: Duration,
    limits: Limits,
    stage: Stage,
    offered: Option<Exam>,
    trials: Vec<Trial>,
    remembered: usize,
}

impl Check {
    /// The front ends each run after `timeout`. The right answers are found within `limits`.
    pub fn new(suite: Suite, timeout: Duration, limits: Limits) -> Self {
        let stage = Stage::Suite { index: 0 };
        Self { suite, timeout, limits, stage, offered: None, trials: Vec::new(), remembered: 0 }
    }

    /// How many tests of the suite have passed, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        match &self.stage {
            Stage::Suite { index } => (*index, self.suite.len()),
            Stage::Shrinking { failure, .. } | Stage::Evidence { failure, .. } => {
                (failure.index, self.suite.len())
            }
        }
    }

    /// The input to run next, until its run is [recorded](Self::record); `None` once the check is over.
    pub fn offer(&mut self) -> Result<Option<&Exam>> {
        if self.offered.is_none()
            && let Some(test) = self.next_test()
        {
            let input = self.suite.problem().write(&test);
            let expected = self.suite.problem().expected(&input, &self.limits)?;
            self.offered = Some(Exam { test, input, expected });
        }
        Ok(self.offered.as_ref())
    }

    fn next_test(&mut self) -> Option<Test> {
        let (problem, trials) = (self.suite.problem(), &self.trials);
        let is_new = |test: &Test| {
            problem.allows(test)
                && !trials.iter().any(|trial| trial.passed && trial.exam.test == *test)
        };
        match &mut self.stage {
            Stage::Suite { index } => (*index < self.suite.len()).then(|| self.suite.test(*index)),
            Stage::Shrinking { failure, smaller, left } => {
                if let Some(test) = (!left.is_spent()).then(|| smaller.find(is_new)).flatten() {
                    return Some(test);
                }
                let tests = Box::new(suite::edges(problem).collect::<Vec<_>>().into_iter());
                self.stage = Stage::Evidence { failure: failure.clone(), tests, left: EVIDENCE };
                self.next_test()
            }
            Stage::Evidence { tests, left, .. } => {
                (!left.is_spent()).then(|| tests.find(is_new)).flatten()
            }
        }
    }

    /// Takes the result of running what was [offered](Self::offer).
    pub fn record(&mut self, run: Run) {
        let Some(exam) = self.offered.take() else { return };
        let trial = Trial::new(exam, run);
        match &mut self.stage {
            Stage::Suite { index } if trial.passed => *index += 1,
            Stage::Suite { index } => {
                let failure = Failure {
                    index: *index,
                    kind: self.suite.kind(*index),
                    smallest: trial.clone(),
                };
                self.stage = Stage::Shrinking {
                    failure,
                    smaller: shrink::smaller(&trial.exam.test),
                    left: SHRINKING,
                };
            }
            Stage::Shrinking { failure, smaller, left } => {
                left.spend(&trial.run);
                if !trial.passed {
                    (failure.smallest, *smaller) =
                        (trial.clone(), shrink::smaller(&trial.exam.test));
                }
            }
            Stage::Evidence { left, .. } => left.spend(&trial.run),
        }
        self.remember(trial);
    }

    /// Past the limit only short trials are kept, and past twice the limit none.
    fn remember(&mut self, trial: Trial) {
        let texts = [&trial.exam.input, &trial.exam.expected, &trial.run.output, &trial.run.errors];
        let bytes = 4 * texts.iter().map(|text| text.len()).sum::<usize>() + size_of::<Trial>();
        let limit = if bytes < 1 << 12 { 2 * MOST_REMEMBERED } else { MOST_REMEMBERED };
        if self.remembered + bytes <= limit {
            self.remembered += bytes;
            self.trials.push(trial);
        }
    }

    pub fn report(&self) -> Report {
        let problem = self.suite.problem();
        let failure = match &self.stage {
            Stage::Suite { .. } => None,
            Stage::Shrinking { failure, .. } | Stage::Evidence { failure, .. } => {
                Some(failure.clone())
            }
        };
        let mistake = failure
            .as_ref()
            .and_then(|failure| mistakes::diagnose(problem, &failure.smallest, &self.trials));
        Report {
            problem: problem.name,
            tests: self.suite.len(),
            timeout: self.timeout,
            failure,
            mistake,
        }
    }
}
