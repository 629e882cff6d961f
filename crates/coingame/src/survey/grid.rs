//! A family whose moves are linear in nested variables.

use super::linear::{Linear, is_exponent_like, is_name};
use crate::moves::Span;
use crate::number::parse::unbracketed;
use crate::{Error, ErrorKind, Moves, Result};

/// Counting the games visits each line of the grid. More lines than this take seconds.
const MOST_LINES: u64 = 1 << 25;
const MOST_BOOKMARKS: usize = 1 << 14;

type Range = (Linear, Linear);

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub names: Vec<String>,
    bounds: Vec<Range>,
    moves: Vec<Range>,
    /// Evenly spaced lines, from which any game is soon reached.
    bookmarks: Vec<Line>,
    pub games: u64,
}

/// The games that differ only in the last variable.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// The variables of its first game.
    values: Vec<i64>,
    /// The upper bound of each variable.
    ends: Vec<i64>,
    first_game: u64,
}

impl Line {
    fn len(&self) -> u64 {
        let bounds = self.values.last().zip(self.ends.last());
        bounds.map_or(1, |(first, last)| last.abs_diff(*first).saturating_add(1))
    }
}

impl Grid {
    pub fn parse(moves: &str, ranges: &[&str]) -> Result<Self> {
        let mut grid = Self {
            names: Vec::new(),
            bounds: Vec::new(),
            moves: Vec::new(),
            bookmarks: Vec::new(),
            games: 0,
        };
        for range in ranges {
            grid.add_variable(&range.replace(char::is_whitespace, ""))?;
        }
        // White space separates moves, except next to an operator.
        let mut moves = unbracketed(moves).to_owned();
        for operator in ["+", "-", "*", ".."] {
            moves = moves.split(operator).map(str::trim).collect::<Vec<_>>().join(operator);
        }
        for item in
            moves.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
        {
            grid.moves.push(grid.range(item)?);
        }
        grid.count()?;
        Ok(grid)
    }

    fn range(&self, text: &str) -> Result<Range> {
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        Ok((Linear::parse(low, &self.names)?, Linear::parse(high, &self.names)?))
    }

    fn add_variable(&mut self, text: &str) -> Result<()> {
        let malformed =
            || Error::about(text, "is not a variable with a range; write it as x=2..50");
        let (name, range) =
            text.split_once('=').filter(|(name, _)| is_name(name)).ok_or_else(malformed)?;
        if name.eq_ignore_ascii_case("e") || is_exponent_like(name) {
            return Err(Error::about(
                name,
                "cannot be a variable, as numbers such as 1e9 use it; choose another name",
            ));
        }
        if self.names.iter().any(|known| known == name) {
            return Err(Error::about(name, "has two ranges; give each variable one"));
        }
        self.bounds.push(self.range(range)?);
        self.names.push(name.to_owned());
        Ok(())
    }

    /// Counts the games and checks their moves. Moves are linear, so the ends of a line suffice.
    fn count(&mut self) -> Result<()> {
        let mut line = Line { values: Vec::new(), ends: Vec::new(), first_game: 0 };
        let (mut visits, mut lines, mut spacing) = (0, 0u64, 1);
        let mut more = self.descend(&mut line, &mut visits)?;
        let mut last = Vec::new();
        while more {
            last.clone_from(&line.values);
            last.iter_mut().zip(&line.ends).rev().take(1).for_each(|(value, &end)| *value = end);
            for values in [&line.values, &last] {
                self.spans(values).try_for_each(|span| span.map(drop))?;
            }
            if lines.is_multiple_of(spacing) {
                self.bookmarks.push(line.clone());
            }
            if self.bookmarks.len() == MOST_BOOKMARKS {
                self.bookmarks = self.bookmarks.iter().step_by(2).cloned().collect();
                spacing *= 2;
            }
            lines += 1;
            self.games = self
                .games
                .checked_add(line.len())
                .filter(|&games| games >> 63 == 0)
                .ok_or_else(too_many)?;
            more = self.next_line(&mut line, &mut visits)?;
        }
        if self.games == 0 {
            return Err(Error::input(
                "the ranges hold no game; write each from low to high, as in x=2..50",
            ));
        }
        Ok(())
    }

    fn next_line(&self, line: &mut Line, visits: &mut u64) -> Result<bool> {
        line.first_game += line.len();
        line.values.pop();
        line.ends.pop();
        Ok(step(line) && self.descend(line, visits)?)
    }

    /// Gives the variables that `line` lacks their first values, stepping past empty ranges.
    fn descend(&self, line: &mut Line, visits: &mut u64) -> Result<bool> {
        while let Some((low, high)) = self.bounds.get(line.values.len()) {
            *visits += 1;
            let bounds = low.at(&line.values).zip(high.at(&line.values));
            let (low, high) = bounds.filter(|_| *visits <= MOST_LINES).ok_or_else(too_many)?;
            if low <= high {
                line.values.push(low);
                line.ends.push(high);
            } else if !step(line) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn spans(&self, values: &[i64]) -> impl Iterator<Item = Result<Span>> {
        self.moves.iter().map(move |(low, high)| match low.at(values).zip(high.at(values)) {
            Some((low, high)) if 1 <= low && low <= high => {
                Ok(Span { low: low as u64, high: high as u64 })
            }
            found => {
                let place: Vec<_> = self
                    .names
                    .iter()
                    .zip(values)
                    .map(|(name, value)| format!("{name}={value}"))
                    .collect();
                let fault = match found {
                    Some((low, _)) if low < 1 => format!("a move is {low}"),
                    Some((low, high)) => format!("the moves {low}..{high} run backwards"),
                    None => "a move passes 2^63".into(),
                };
                Err(Error::input(format!(
                    "at {} {fault}; narrow the ranges, so that moves are from 1 to 2^63 - 1",
                    place.join(", ")
                )))
            }
        })
    }

    /// The variables and the moves of game `index`. `line` is the line of an earlier call, if any.
    pub fn game(&self, index: u64, line: &mut Option<Line>) -> Result<(Vec<i64>, Moves)> {
        let bookmark =
            &self.bookmarks[self.bookmarks.partition_point(|line| line.first_game <= index) - 1];
        line.take_if(|line| line.first_game < bookmark.first_game || line.first_game > index);
        let line = line.get_or_insert_with(|| bookmark.clone());
        while index - line.first_game >= line.len() {
            self.next_line(line, &mut 0)?;
        }
        let mut values = line.values.clone();
        if let Some(last) = values.last_mut() {
            *last += (index - line.first_game) as i64;
        }
        let moves = Moves::from_spans(self.spans(&values).collect::<Result<_>>()?)?;
        Ok((values, moves))
    }
}

/// Raises the innermost variable that is below its end, and drops those after it.
fn step(line: &mut Line) -> bool {
    while let Some((value, end)) = line.values.last_mut().zip(line.ends.last()) {
        if *value < *end {
            *value += 1;
            return true;
        }
        line.values.pop();
        line.ends.pop();
    }
    false
}

fn too_many() -> Error {
    Error::new(ErrorKind::TooLarge, "the family has too many games to count; narrow its ranges")
}
