//! The numbers on one line.

use crate::failure::bad_input;
use crate::input::{cell, is_quote, quoted};
use anyhow::Result;
use coingame::Pile;

/// The fast path: hands over the numbers of a line of only digits and blanks, each of at most 19
/// digits. For any other line it returns false, perhaps after handing over some.
#[inline]
pub fn digits(line: &[u8], mut take: impl FnMut(u64)) -> bool {
    let (mut number, mut len) = (0u64, 0);
    for &byte in line {
        match byte {
            b'0'..=b'9' if len < 19 => {
                (number, len) = (10 * number + u64::from(byte - b'0'), len + 1)
            }
            b' ' | b'\t' if len == 0 => {}
            b' ' | b'\t' => {
                take(number);
                (number, len) = (0, 0);
            }
            _ => return false,
        }
    }
    if len > 0 {
        take(number);
    }
    true
}

pub enum Line {
    Numbers(Vec<Pile>),
    /// Such as `5,100,200`: one number, or the three of a case.
    Either(Pile, Vec<Pile>),
}

/// The numbers of a line with any separators and quotes.
pub fn numbers(line: &str) -> Result<Line> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "()[],;".contains(c));
    if let Ok(one) = line.parse::<Pile>() {
        let parts: Vec<_> = line.split(',').collect();
        return Ok(match parts.len() {
            3 if !line.contains(",0") => {
                Line::Either(one, parts.into_iter().map(cell).collect::<Result<_>>()?)
            }
            _ => Line::Numbers(vec![cell(line)?]),
        });
    }
    // What stands in quotes is one word, whatever it holds.
    let mut words = Vec::new();
    for (index, part) in line.split(is_quote).enumerate() {
        let is_separator = |c: char| index % 2 == 0 && (c.is_whitespace() || c == ';');
        words.extend(
            part.split(is_separator)
                .map(|word| word.trim().trim_matches(','))
                .filter(|word| !word.is_empty()),
        );
    }
    // Where other separators give the three of a case, a comma can only be within a number.
    if words.len() == 3
        || (words.len() == 1 && line.starts_with(is_quote) && cell(words[0]).is_ok())
    {
        return Ok(Line::Numbers(words.into_iter().map(cell).collect::<Result<_>>()?));
    }
    if words.len() > 1 {
        Pile::parse_list(&words.join(" "))?;
    }
    let parts = words.iter().flat_map(|word| word.split(',')).filter(|part| !part.is_empty());
    let numbers: Vec<_> = parts.map(cell).collect::<Result<_>>()?;
    if numbers.len() == 2 && line.contains([',', ';']) {
        return Err(bad_input!(
            "{} has two numbers; give one whole number a line, or the three n, x and y",
            quoted(line)
        ));
    }
    Ok(Line::Numbers(numbers))
}

/// The values of a line such as `n = 5, x = 3`, each with its label in lower case.
pub fn labelled(line: &str) -> Option<Vec<(String, &str)>> {
    let line = line
        .get(..6)
        .filter(|start| start.eq_ignore_ascii_case("input:"))
        .map_or(line, |_| &line[6..]);
    let is_padding = |c: char| c.is_whitespace() || is_quote(c) || ",;(){}".contains(c);
    let mut parts = line.split(['=', ':']).map(|part| part.trim_matches(is_padding)).peekable();
    let (mut label, mut pairs) = (parts.next()?, Vec::new());
    while let Some(part) = parts.next() {
        let value =
            if parts.peek().is_some() { part.trim_end_matches(char::is_alphabetic) } else { part };
        pairs.push((label.to_lowercase(), value.trim_matches(is_padding)));
        label = &part[value.len()..];
    }
    pairs.iter().any(|(label, _)| matches!(&**label, "n" | "x" | "y")).then_some(pairs)
}
