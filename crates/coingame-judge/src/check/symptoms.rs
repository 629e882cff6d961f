//! What the runtimes of the usual languages say when they end a program.

use super::trial::{End, Run};

const OVERFLOW: [&str; 7] = [
    "RecursionError",
    "StackOverflow",
    "stack overflow",
    "stack-overflow",
    "overflowed its stack",
    "call stack size",
    "too much recursion",
];
const BAD_INDEX: [&str; 11] = [
    "IndexError",
    "IndexOutOfBounds",
    "out_of_range",
    "out of bounds",
    "out of range",
    "size()' failed",
    "buffer-overflow",
    "buffer-underflow",
    "container-overflow",
    "out-of-bounds",
    "index < 0",
];

fn crashed_saying(run: &Run, signs: &[&str]) -> bool {
    matches!(run.end, End::Crashed(_)) && signs.iter().any(|sign| run.errors.contains(sign))
}

pub(super) fn overflowed(run: &Run) -> bool {
    crashed_saying(run, &OVERFLOW)
}

pub(super) fn had_bad_index(run: &Run) -> bool {
    crashed_saying(run, &BAD_INDEX)
}

/// Whether Java or Rust says that it asked for entry `index` of a table with that many.
pub(super) fn missed_last_entry(run: &Run, index: u64) -> bool {
    let said = [
        format!("Index {index} out of bounds for length {index}\n"),
        format!("the len is {index} but the index is {index}\n"),
    ];
    crashed_saying(run, &[&said[0], &said[1]])
}

/// The few lines of `errors` that say what went wrong, among whatever else was printed there.
pub(super) fn gist(errors: &str) -> String {
    let lines: Vec<_> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let find = |sign: &str| lines.iter().rposition(|line| line.contains(sign));
    // Python prints the cause last, a sanitizer has a line of its own for it, and the others print it first.
    if find("Traceback (most recent call last)").is_some() {
        let place = find("  File \"").map(|place| lines[place].trim());
        return Vec::from_iter(place.into_iter().chain(lines.last().copied())).join("\n");
    }
    if let Some(summary) = find("SUMMARY: AddressSanitizer") {
        return lines[summary]
            .trim_start_matches("SUMMARY: ")
            .split(['(', '/'])
            .next()
            .unwrap_or_default()
            .trim()
            .into();
    }
    let is_cause = |line: &&str| {
        ["Error", "Exception", "error", "panicked", "ssertion"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    let from_cause = lines[lines.iter().position(is_cause).unwrap_or(0)..].iter().copied();
    Vec::from_iter(from_cause.take_while(|line| !line.starts_with("Objects involved"))).join("\n")
}
