//! The numbers on one line.

use crate::failure::bad_input;
use crate::input::{cell, is_quote, quoted};
use anyhow::Result;
use coingame::Pile;

pub enum Word {
    Number(u64),
    /// Anything but up to 19 digits between blanks.
    Other,
    End,
}

/// The fast path: the next word of `line`. `column` moves past a number, and up to any other word.
#[inline(always)]
pub fn word(line: &[u8], column: &mut usize) -> Word {
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t');
    while line.get(*column).is_some_and(is_blank) {
        *column += 1;
    }
    let (mut number, mut end) = (0u64, *column);
    while let Some(digit @ 0..10) = line.get(end).map(|byte| byte.wrapping_sub(b'0')) {
        number = number.wrapping_mul(10).wrapping_add(digit.into());
        end += 1;
    }
    match end - *column {
        0 if end == line.len() => Word::End,
        1..20 if line.get(end).is_none_or(is_blank) => {
            *column = end;
            Word::Number(number)
        }
        _ => Word::Other,
    }
}

/// The fast path for CSV: fills `cells` if `line` is just that many numbers, each with no leading
/// zero, and with one `delimiter` between them.
#[inline]
pub fn delimited(line: &[u8], delimiter: u8, cells: &mut [u64]) -> bool {
    let mut parts = line.split(|&byte| byte == delimiter);
    let mut fill = |cell: &mut u64| {
        let (part, mut column) = (parts.next()?, 0);
        let Word::Number(number) = word(part, &mut column) else { return None };
        *cell = number;
        (column == part.len() && (part[0] != b'0' || column == 1)).then_some(())
    };
    cells.iter_mut().all(|cell| fill(cell).is_some()) && parts.next().is_none()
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
