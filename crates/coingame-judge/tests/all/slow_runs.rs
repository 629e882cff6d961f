//! How the time that runs take bears on a report. A check reads no clock, so the times are made up.

use coingame_judge::check::{Check, End, ReportJson, Run, Subject};
use coingame_judge::{Suite, catalogue};
use coingame_report::Answer;
use std::time::Duration;

/// The report, and how many runs it took.
fn check(timeout: Duration, program: impl Fn(&str) -> Run) -> (ReportJson, usize) {
    let suite = Suite::new(catalogue::named("plain").unwrap(), 1, 50).unwrap();
    let subject = Subject { timeout, ..Subject::default() };
    let (mut check, mut runs) = (Check::new(suite, subject, Default::default()), 0);
    while let Some(exam) = check.offer().unwrap() {
        let run = program(&exam.expected);
        check.record(run);
        runs += 1;
    }
    (check.report().json(), runs)
}

fn swapping_words(timeout: Duration, milliseconds: u64) -> ReportJson {
    let program = |right: &str| Run {
        time: Duration::from_millis(milliseconds),
        ..Run::printing(if right.trim() == "A" { "B" } else { "A" })
    };
    check(timeout, program).0
}

#[test]
fn slow_runs_within_a_long_time_out_get_the_report_of_quick_ones() {
    let quick = swapping_words(Duration::from_secs(2), 0);
    assert!(quick.mistake.is_some() && quick.hints.is_empty());
    assert_eq!(swapping_words(Duration::from_secs(60), 1000), quick);
    assert_eq!(swapping_words(Duration::MAX, 1000), quick);
}

#[test]
fn a_short_time_out_does_not_shorten_the_search() {
    let quick = swapping_words(Duration::from_secs(2), 0);
    assert_eq!(swapping_words(Duration::from_millis(50), 40), quick);
}

#[test]
fn a_search_that_runs_out_of_time_says_so_and_names_nothing() {
    let report = swapping_words(Duration::from_secs(2), 1000);
    assert_eq!(report.mistake, None);
    assert_eq!(Vec::from_iter(report.hints.iter().map(|hint| hint.name)), ["out_of_time"]);
}

#[test]
fn a_program_that_has_to_be_ended_is_run_only_a_few_times() {
    // The first test, and one look for a cause. A flood also has one step down for each of n, x and
    // y, which an endless loop on so small a test is spared.
    for (end, verdict, expected_runs) in
        [(End::TimedOut, "time_out", 2), (End::Flooded, "too_much_output", 5)]
    {
        let time = Duration::from_secs(1);
        let program = |_: &str| Run { end: end.clone(), time, ..Run::printing("") };
        let (report, runs) = check(Duration::from_secs(2), program);
        assert_eq!((report.verdict, runs, report.hints), (verdict, expected_runs, vec![]));
    }
}
