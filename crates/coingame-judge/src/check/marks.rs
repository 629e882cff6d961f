//! The results of many solutions, as one table.

use super::report::Report;
use coingame::internal::printable;
use coingame_report::text::{Block, Text, strong};
use coingame_report::words::counted;
use coingame_report::{Answer, spans};
use serde::Serialize;
use std::collections::BTreeMap;

/// The most characters of a cell, and of one that is shown to a person.
const LONGEST: usize = 2000;
const LONGEST_SHOWN: usize = 24;
/// So many of the commonest mistakes are listed.
const COMMONEST: usize = 5;
const COLUMNS: [&str; 8] =
    ["file", "verdict", "score", "mistake", "input", "expected", "got", "seconds"];

/// One row.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Mark {
    file: String,
    /// As in a report, or `not_run`.
    verdict: &'static str,
    score: f64,
    /// Its name, if the evidence singles one out.
    mistake: Option<&'static str>,
    /// Of the smallest failure. For a file that was not run, `got` says why.
    input: Option<String>,
    expected: Option<String>,
    got: Option<String>,
    /// The processor's time for all its runs of the suite.
    seconds: f64,
    #[serde(skip)]
    mistake_in_words: String,
}

#[derive(Clone, Debug)]
pub struct Marks(pub Vec<Mark>);

fn cut(text: &str) -> Option<String> {
    Some(text.trim_end().chars().take(LONGEST).collect())
}

impl Mark {
    pub fn of(file: &str, report: &Report) -> Self {
        let (json, rounded) = (report.json(), |number: f64| (number * 1000.0).round() / 1000.0);
        let failure = json.failure.as_ref();
        Self {
            file: file.into(),
            verdict: json.verdict,
            score: rounded(report.score),
            mistake: json.mistake.as_ref().map(|mistake| mistake.name),
            input: failure.and_then(|it| cut(&it.input)),
            expected: failure.and_then(|it| cut(&it.expected)),
            got: failure.and_then(|it| cut(&it.actual)),
            seconds: rounded(report.time.as_secs_f64()),
            mistake_in_words: json.mistake.map(|mistake| mistake.text).unwrap_or_default(),
        }
    }

    /// For a file that could not be read, built or called.
    pub fn not_run(file: &str, reason: &str) -> Self {
        Self { file: file.into(), verdict: "not_run", got: cut(reason), ..Self::default() }
    }

    fn cells(&self) -> [String; 8] {
        let [input, expected, got] =
            [&self.input, &self.expected, &self.got].map(|cell| cell.clone().unwrap_or_default());
        let (score, seconds) = (format!("{:.2}", self.score), format!("{:.2}", self.seconds));
        [
            self.file.clone(),
            self.verdict.into(),
            score,
            self.mistake.unwrap_or_default().into(),
            input,
            expected,
            got,
            seconds,
        ]
    }
}

impl Marks {
    pub fn all_passed(&self) -> bool {
        self.0.iter().all(|mark| mark.verdict == "passed")
    }

    pub fn csv(&self) -> Vec<u8> {
        // A spreadsheet would run such a cell as a formula, unless an apostrophe marks it as text.
        let as_text = |cell: String| match cell.trim_start().starts_with(['=', '+', '-', '@'])
            || cell.starts_with(['\t', '\r'])
        {
            true if cell.parse::<i128>().is_err() => format!("'{cell}"),
            _ => cell,
        };
        let mut table = csv::Writer::from_writer(Vec::new());
        // Writing to a vector cannot fail.
        let _ = table.write_record(COLUMNS);
        self.0.iter().for_each(|mark| _ = table.write_record(mark.cells().map(as_text)));
        table.into_inner().unwrap_or_default()
    }

    pub fn text(&self) -> Text {
        let shown = |(column, cell): (usize, String)| {
            printable(&cell.replace('\n', " / "), if column < 4 { 200 } else { LONGEST_SHOWN })
        };
        let rows = self
            .0
            .iter()
            .map(|mark| Vec::from_iter(mark.cells().into_iter().enumerate().map(shown)));
        let rows = Vec::from_iter([COLUMNS.map(String::from).to_vec()].into_iter().chain(rows));
        let widths: [usize; 8] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
        });
        let line = |row: &Vec<String>| {
            Vec::from_iter(row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")))
                .join("  ")
        };
        let passed = self.0.iter().filter(|mark| mark.verdict == "passed").count();
        let table =
            Text(rows.iter().map(|row| Block::Line(spans![line(row).trim_end()])).collect());
        let not_run = self.0.iter().filter(|mark| mark.verdict == "not_run").map(|mark| {
            let reason = mark
                .got
                .as_deref()
                .unwrap_or_default()
                .lines()
                .take(2)
                .map(|line| printable(line.trim(), 300));
            Block::Item(spans![Vec::from_iter(reason).join(" ")])
        });
        let headed = |heading: &str, items: Vec<Block>| {
            if items.is_empty() {
                items
            } else {
                [vec![Block::Gap, Block::Line(spans![heading])], items].concat()
            }
        };
        table
            .gap()
            .line(spans![strong(format!(
                "{passed} of {} passed.",
                counted(self.0.len(), "solution")
            ))])
            .and(headed("Not run:", not_run.collect()))
            .and(headed("The commonest mistakes:", self.commonest_mistakes()))
    }

    fn commonest_mistakes(&self) -> Vec<Block> {
        let mut counts = BTreeMap::new();
        for mark in &self.0 {
            mark.mistake
                .into_iter()
                .for_each(|name| counts.entry(name).or_insert((0, &mark.mistake_in_words)).0 += 1);
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
        let item = |(name, (count, words)): (&str, (usize, &String))| {
            Block::Item(spans![format!("{name}, in {}. {words}", counted(count, "file"))])
        };
        counts.into_iter().take(COMMONEST).map(item).collect()
    }
}
