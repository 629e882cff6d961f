//! Move sets as people write them.

use super::{Moves, Named, Set, Span};
use crate::number::parse::{number, refuse_if_grouped, unbracketed};
use crate::{Error, Pile, Result};
use std::str::FromStr;

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = unbracketed(text);
        if let Some(named) = Named::from_name(text) {
            return Ok(Self(Set::Named(named)));
        }
        if let Some((name, base)) = text.split_once(':')
            && name.trim().eq_ignore_ascii_case("powers")
        {
            return powers(base.trim());
        }
        // White space around `..` does not separate moves.
        let text = text.split("..").map(str::trim).collect::<Vec<_>>().join("..");
        let mut spans = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || c == ';') {
            // A comma separates moves, as in 1,100. But nobody writes a move as 000 or 050.
            if word.contains(",0") {
                refuse_if_grouped(word.trim_matches(','))?;
            }
            for item in word.split(',').filter(|item| !item.is_empty()) {
                spans.push(span(item)?);
            }
        }
        Self::from_spans(spans)
    }
}

fn powers(base: &str) -> Result<Moves> {
    let remedy = || Error::about(base, "is no base for powers; use 2 or more, as in powers:2");
    match Pile(number(base).map_err(|_| remedy())?) {
        base if base == 0 => Err(remedy()),
        base if base == 1 => Moves::new([1]),
        base => Ok(Moves(Set::Named(Named::Powers(base.to_move()?)))),
    }
}

fn span(item: &str) -> Result<Span> {
    if item.starts_with(char::is_alphabetic) {
        let complaint = "is not a move; give numbers such as 1,3,4 or 1..10, or one name alone: \
            any, squares, cubes, primes, fibonacci, factorials, powers:K or divisors";
        return Err(Error::about(item, complaint));
    }
    if let Some((low, high)) = item.split_once(['-', '\u{2013}'])
        && low.parse::<u64>().is_ok()
        && number(high).is_ok()
    {
        return Err(Error::about(
            item,
            &format!("is not a move; write the range as {low}..{high}"),
        ));
    }
    let (low, high) = item.split_once("..").unwrap_or((item, item));
    let high = high.strip_prefix('=').unwrap_or(high);
    if low.is_empty() || high.is_empty() || high.starts_with('.') {
        return Err(Error::about(item, "is not a range; give both ends, as in 1..10"));
    }
    let (low, high) = (Pile(number(low)?).to_move()?, Pile(number(high)?).to_move()?);
    if low > high {
        return Err(Error::about(item, &format!("runs backwards; write {high}..{low}")));
    }
    Ok(Span { low, high })
}
