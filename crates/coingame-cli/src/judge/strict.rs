//! Reads a judge's own format: numbers in a fixed order, with any white space between them.

use super::problem::{Field, Problem, Repeat};
use super::scan::{self, Word};
use crate::failure::bad_input;
use crate::input::{self, Text};
use anyhow::{Context, Result};
use coingame::Pile;

/// Positions one after the other, so that each needs no allocation of its own.
#[derive(Default)]
pub struct Positions {
    pub piles: Vec<Pile>,
    ends: Vec<usize>,
}

impl Positions {
    /// Makes a position of the piles since the last one.
    pub fn close(&mut self) {
        self.ends.push(self.piles.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn each(&self) -> impl Iterator<Item = &[Pile]> {
        [&0].into_iter()
            .chain(&self.ends)
            .zip(&self.ends)
            .map(|(&start, &end)| &self.piles[start..end])
    }

    pub fn clear(&mut self) {
        self.piles.clear();
        self.ends.clear();
    }
}

/// Adds the positions of each case to `positions`, and then calls `take` with its moves.
pub fn read(
    problem: &Problem,
    text: Text,
    positions: &mut Positions,
    mut take: impl FnMut(&[u64], &mut Positions) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader { problem, text, column: 0, parsed: Vec::new() };
    let (promised, count_line) = match problem.repeat {
        Repeat::Once => (Some(1), 0),
        Repeat::Counted => (Some(reader.count("the number of cases")?), reader.text.line()),
        _ => (None, 0),
    };
    let remedy = |found: &str| match promised.filter(|_| count_line > 0) {
        Some(count) => format!(
            "line {count_line} promises {count} cases, but {found}; correct that count or the cases"
        ),
        None => format!("{found}; check the counts against the lists, as in {}", problem.sample),
    };
    let (mut moves, mut cases) = (Vec::new(), 0);
    while promised != Some(cases) {
        match reader.peek()? {
            Some(zero) if problem.repeat == Repeat::UntilZero && zero.is_zero() => {
                reader.next()?;
                break;
            }
            None if count_line > 0 => {
                return Err(bad_input!(
                    "{}: {}",
                    reader.text.here(),
                    remedy(&format!("there are {cases}"))
                ));
            }
            None if cases > 0 && problem.repeat != Repeat::UntilZero => break,
            _ => reader.case(&mut moves, positions)?,
        }
        take(&moves, positions).with_context(|| reader.text.here())?;
        cases += 1;
    }
    match reader.peek()?.map(|extra| format!("`{extra:#}` follows the last case")) {
        Some(extra) => Err(bad_input!("{}: {}", reader.text.here(), remedy(&extra))),
        None => Ok(()),
    }
}

struct Reader<'a> {
    problem: &'a Problem,
    text: Text,
    /// Where the unread part of the current line starts.
    column: usize,
    /// The unread numbers of a line that is more than digits, the next one last.
    parsed: Vec<Pile>,
}

impl Reader<'_> {
    fn case(&mut self, moves: &mut Vec<u64>, positions: &mut Positions) -> Result<()> {
        moves.clear();
        let (mut move_count, mut position_count) = (0, 0);
        for field in self.problem.fields {
            match field {
                Field::Pile => self.position(1, positions)?,
                Field::Move => moves.push(self.amount()?),
                Field::MoveCount => move_count = self.count("the number of moves")?,
                Field::MoveList => (0..move_count)
                    .try_for_each(|_| self.amount().map(|amount| moves.push(amount)))?,
                Field::PositionCount => position_count = self.count("the number of positions")?,
                Field::PileList => {
                    (0..position_count).try_for_each(|_| self.position(1, positions))?
                }
                Field::SumList => (0..position_count).try_for_each(|_| self.sum(positions))?,
                Field::Sum => self.sum(positions)?,
                Field::Break => {}
            }
        }
        Ok(())
    }

    fn sum(&mut self, positions: &mut Positions) -> Result<()> {
        let piles = self.count("the number of piles")?;
        self.position(piles, positions)
    }

    fn position(&mut self, piles: u64, positions: &mut Positions) -> Result<()> {
        for _ in 0..piles {
            positions.piles.push(self.number("a pile")?);
        }
        positions.close();
        Ok(())
    }

    fn amount(&mut self) -> Result<u64> {
        self.number("a move")?.to_move().with_context(|| self.text.here())
    }

    #[inline(always)]
    fn count(&mut self, what: &str) -> Result<u64> {
        let count = self.number(what)?;
        count.to_u64().ok_or_else(|| {
            bad_input!("{}: `{count:#}` cannot be {what}; correct it", self.text.here())
        })
    }

    #[inline(always)]
    fn number(&mut self, what: &str) -> Result<Pile> {
        self.next()?.ok_or_else(|| self.too_short(what))
    }

    #[cold]
    fn too_short(&self, what: &str) -> anyhow::Error {
        let (Problem { name, sample, .. }, place) = (self.problem, self.text.here());
        bad_input!(
            "{place}: the input ends where {what} should come; complete it, as in {sample} (a line at each /) for {name}"
        )
    }

    fn peek(&mut self) -> Result<Option<&Pile>> {
        let next = self.next()?;
        self.parsed.extend(next);
        Ok(self.parsed.last())
    }

    #[inline(always)]
    fn next(&mut self) -> Result<Option<Pile>> {
        while self.parsed.is_empty() {
            match scan::word(self.text.bytes(), &mut self.column) {
                Word::Number(number) => return Ok(Some(number.into())),
                Word::Other => self.parse_rest()?,
                Word::End => {
                    self.column = 0;
                    if !self.text.advance()? {
                        break;
                    }
                }
            }
        }
        Ok(self.parsed.pop())
    }

    #[cold]
    fn parse_rest(&mut self) -> Result<()> {
        let rest = input::decoded(&self.text.bytes()[self.column..]);
        self.column = self.text.bytes().len();
        let numbers = input::uncommented(&rest).split_whitespace().map(input::cell);
        self.parsed = numbers.collect::<Result<_>>().with_context(|| self.text.here())?;
        self.parsed.reverse();
        Ok(())
    }
}
