//! Reads a judge's own format: numbers in a fixed order, with any white space between them.

use super::case::Case;
use super::problem::{Field, Problem, Repeat};
use crate::failure::bad_input;
use crate::input::{self, Text};
use anyhow::{Context, Result};
use coingame::Pile;

/// Hands each case to `take`, which may keep its contents.
pub fn read(
    problem: &Problem,
    text: Text,
    mut take: impl FnMut(&mut Case<Pile>) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader { problem, text, numbers: Vec::new(), next: 0 };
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
    let (mut case, mut cases) = (Case::default(), 0);
    while promised != Some(cases) {
        match reader.peek()? {
            Some(zero) if problem.repeat == Repeat::UntilZero && zero.is_zero() => {
                reader.next += 1;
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
            _ => reader.case(&mut case)?,
        }
        take(&mut case).with_context(|| reader.text.here())?;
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
    /// Those of the current line.
    numbers: Vec<Pile>,
    next: usize,
}

impl Reader<'_> {
    fn case(&mut self, case: &mut Case<Pile>) -> Result<()> {
        case.moves.clear();
        case.positions.clear();
        let (mut moves, mut positions) = (0, 0);
        for field in self.problem.fields {
            match field {
                Field::Pile => case.positions.push(vec![self.number("a pile")?]),
                Field::Move => case.moves.push(self.amount()?),
                Field::MoveCount => moves = self.count("the number of moves")?,
                Field::MoveList => (0..moves)
                    .try_for_each(|_| self.amount().map(|amount| case.moves.push(amount)))?,
                Field::PositionCount => positions = self.count("the number of positions")?,
                Field::PileList => (0..positions).try_for_each(|_| {
                    self.number("a pile").map(|pile| case.positions.push(vec![pile]))
                })?,
                Field::SumList => (0..positions)
                    .try_for_each(|_| self.sum().map(|piles| case.positions.push(piles)))?,
                Field::Sum => case.positions.push(self.sum()?),
                Field::Break => {}
            }
        }
        Ok(())
    }

    fn sum(&mut self) -> Result<Vec<Pile>> {
        (0..self.count("the number of piles")?).map(|_| self.number("a pile")).collect()
    }

    fn amount(&mut self) -> Result<u64> {
        self.number("a move")?.to_move().with_context(|| self.text.here())
    }

    fn count(&mut self, what: &str) -> Result<u64> {
        let count = self.number(what)?;
        count.to_u64().ok_or_else(|| {
            bad_input!("{}: `{count:#}` cannot be {what}; correct it", self.text.here())
        })
    }

    fn number(&mut self, what: &str) -> Result<Pile> {
        if self.peek()?.is_none() {
            let Problem { name, sample, .. } = self.problem;
            let place = self.text.here();
            return Err(bad_input!(
                "{place}: the input ends where {what} should come; complete it, as in {sample} (a line at each /) for {name}"
            ));
        }
        self.next += 1;
        Ok(std::mem::take(&mut self.numbers[self.next - 1]))
    }

    fn peek(&mut self) -> Result<Option<&Pile>> {
        while self.next == self.numbers.len() && self.text.advance()? {
            self.numbers.clear();
            self.next = 0;
            if !super::scan::digits(self.text.bytes(), |number| self.numbers.push(number.into())) {
                let line = self.text.string();
                let words = input::uncommented(&line).split_whitespace();
                self.numbers = words
                    .map(input::cell)
                    .collect::<Result<_>>()
                    .with_context(|| self.text.here())?;
            }
        }
        Ok(self.numbers.get(self.next))
    }
}
