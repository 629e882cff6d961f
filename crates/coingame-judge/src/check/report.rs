//! The result of a check, in words.

use super::trial::{End, Trial, same_words};
use coingame::internal::printable;
use coingame_report::spans;
use coingame_report::text::{Block, Text, strong};
use coingame_report::words::counted;
use std::time::Duration;

#[derive(Clone, Debug)]
pub(super) struct Failure {
    /// The first test of the suite that failed, and its kind.
    pub index: usize,
    pub kind: &'static str,
    pub smallest: Trial,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub(super) problem: &'static str,
    pub(super) tests: usize,
    pub(super) timeout: Duration,
    pub(super) failure: Option<Failure>,
    pub(super) mistake: Option<&'static str>,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.failure.is_none()
    }

    pub fn text(&self) -> Text {
        let Some(Failure { index, kind, smallest: Trial { exam, run, .. } }) = &self.failure else {
            let all = format!(" all {} of {}.", counted(self.tests, "test"), self.problem);
            return Text::default().line(spans![strong("Passed"), all]);
        };
        let reason = match &run.end {
            End::TimedOut => format!("Time-out (over {:?})", self.timeout),
            End::Flooded => "Too much output".into(),
            End::Crashed { how, .. } => format!("Crash ({how})"),
            End::Finished => "Wrong answer".into(),
        };
        let mut text = Text::default()
            .line(spans![
                strong(reason),
                format!(" on test {} of {} ({kind}).", index + 1, self.tests)
            ])
            .gap()
            .and(block("The smallest failing input found", &exam.input, 60, 2000))
            .and(block("Expected", &exam.expected, 10, 200))
            .and(block("Actual", &run.output, 10, 200));
        if !run.errors.trim().is_empty() {
            // Python says what went wrong last, and most other languages first.
            let last = run.errors.lines().last().filter(|_| run.errors.starts_with("Traceback"));
            text = text.and(block("Standard error", last.unwrap_or(&run.errors), 4, 200));
        }
        if run.end == End::Finished
            && same_words(&run.output.to_lowercase(), &exam.expected.to_lowercase())
        {
            text = text.line(spans!["Only the letter case differs, and judges mind it."]);
        }
        match self.mistake {
            Some(mistake) => {
                text.gap().paragraph(spans![format!("This fits a known mistake: {mistake}.")])
            }
            None => text,
        }
    }
}

fn block(title: &str, text: &str, most_lines: usize, width: usize) -> [Block; 2] {
    let mut lines: Vec<_> =
        text.lines().take(most_lines).map(|line| printable(line, width)).collect();
    match text.lines().count() {
        0 => lines.push("(nothing)".into()),
        all if all > most_lines => {
            lines.push(format!("... and {}", counted(all - most_lines, "more line")))
        }
        _ => {}
    }
    [Block::Line(spans![format!("{title}:")]), Block::Figures(lines)]
}
