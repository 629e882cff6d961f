//! Text files as people and spreadsheets save them.

pub mod lists;
pub mod sheet;
mod text;

pub use text::Text;

use crate::failure::bad_input;
use anyhow::Result;
use coingame::Pile;

/// `text` in backticks, short and safe to show on a terminal.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(text.trim(), 60))
}

/// The first `most` characters of `text`, with control characters spelled out.
pub fn printable(text: &str, most: usize) -> String {
    let spell = |c: char| {
        if c.is_control() && c != '\t' { c.escape_default().to_string() } else { c.to_string() }
    };
    let shown: String = text.chars().take(most).map(spell).collect();
    if text.chars().nth(most).is_some() { shown + "..." } else { shown }
}

/// Bytes of a legacy code page become U+FFFD, which no number holds. Byte-order marks go, as files
/// that were joined keep them.
pub fn decoded(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\u{feff}', "")
}

/// The part of `line` before any comment, trimmed. The `#` of a spreadsheet's error starts none, so
/// that a broken cell is refused and not skipped.
pub fn uncommented(line: &str) -> &str {
    const ERRORS: [&str; 10] = [
        "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!",
        "#ERROR!",
    ];
    let starts_comment =
        |&start: &usize| !ERRORS.iter().any(|error| line[start..].starts_with(error));
    let start = line.match_indices('#').map(|(start, _)| start).find(starts_comment);
    line[..start.unwrap_or(line.len())].trim()
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '\u{201c}' | '\u{201d}')
}

/// Whether `text` starts as a number or a list of numbers does, rather than as words.
pub fn looks_numeric(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    start.starts_with(|c: char| c.is_ascii_digit())
        && !text.chars().any(|c| c.is_alphabetic() && !"eE".contains(c))
}

/// The number in a cell, where only one can stand.
pub fn cell(text: &str) -> Result<Pile> {
    let text = text.trim().trim_matches(is_quote).trim();
    let scientific = text.split_once(['.', ',']).and_then(|(_, rest)| rest.split_once("E+"));
    if scientific.is_some_and(|(decimals, exponent)| {
        exponent.parse().is_ok_and(|needed: usize| decimals.len() < needed)
    }) {
        return Err(bad_input!(
            "{} is how a spreadsheet shows a number that it has rounded; format the column as text, and save it again",
            quoted(text)
        ));
    }
    // Where the comma marks decimals, 5 is saved as 5,0.
    let whole = text.strip_suffix(",0").or(text.strip_suffix(",00"));
    Ok(whole.unwrap_or(text).parse()?)
}
