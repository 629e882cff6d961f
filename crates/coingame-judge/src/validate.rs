//! Whether an input has exactly the form and the limits of its problem, as a setter must know.

use crate::error::{Error, Result, bad_input};
use crate::problem::{Field, Order, Problem, Repeat};
use std::io::{BufRead, BufReader, Read};
use std::ops::RangeInclusive;

impl Problem {
    /// Accepts only what [`write`](Self::write) gives for a test within the limits: plain digits,
    /// single spaces, and a line feed after each line. Messages call the input `name`.
    pub fn validate(&self, source: impl Read, name: &str) -> Result<()> {
        let mut validator = Validator {
            problem: self,
            source: BufReader::new(source),
            name,
            line: 1,
            gap: None,
            all_piles: 0,
        };
        validator
            .test()
            .map_err(|error| error.within(format_args!("{name}, line {}", validator.line)))
    }
}

struct Validator<'a, R> {
    problem: &'a Problem,
    source: BufReader<R>,
    name: &'a str,
    line: u64,
    /// What must come before the next number.
    gap: Option<u8>,
    all_piles: u64,
}

impl<R: Read> Validator<'_, R> {
    fn test(&mut self) -> Result<()> {
        let most = self.problem.limits.cases;
        let count = match self.problem.repeat {
            Repeat::Once | Repeat::List => Some(1),
            Repeat::Counted => Some(self.whole_line("the number of cases", 1..=most)?),
            Repeat::UntilEnd | Repeat::UntilZero => None,
        };
        for cases in 1.. {
            self.case()?;
            self.gap = Some(b'\n');
            self.close_gap()?;
            let is_last = match (count, self.problem.repeat) {
                (Some(count), _) => cases == count,
                (None, Repeat::UntilZero) => {
                    self.peek()? == Some(b'0') && self.whole_line("the closing 0", 0..=0).is_ok()
                }
                (None, _) => self.peek()?.is_none(),
            };
            if is_last {
                break;
            }
            if cases == most {
                return Err(bad_input!("there may be at most {most} cases; remove the rest"));
            }
        }
        self.close_gap()?;
        self.peek()?.map_or(Ok(()), |extra| Err(unexpected(Some(extra), "the end of the input")))
    }

    fn case(&mut self) -> Result<()> {
        let limits = &self.problem.limits;
        let (mut moves, mut piles, mut move_count, mut position_count) =
            (Vec::new(), Vec::new(), 0, 0);
        for field in self.problem.fields {
            match field {
                Field::Pile => piles.push(self.pile()?),
                Field::Move => self.amount(&mut moves)?,
                Field::MoveCount => {
                    move_count = self.number("the number of moves", limits.moves.clone())?
                }
                Field::MoveList => (0..move_count).try_for_each(|_| self.amount(&mut moves))?,
                Field::PositionCount => {
                    position_count =
                        self.number("the number of positions", limits.positions.clone())?
                }
                Field::PileList => (0..position_count).try_for_each(|_| self.pile().map(drop))?,
                Field::Sum => {
                    let count = self.whole_line("the number of piles", 1..=limits.piles)?;
                    (0..count).try_for_each(|_| self.pile().map(drop))?;
                }
                Field::SumList => (0..position_count).try_for_each(|_| self.sum_on_a_line())?,
                Field::Break => self.gap = Some(b'\n'),
            }
        }
        if limits.one_among_moves && !moves.contains(&1) {
            return Err(bad_input!("the moves must include 1; add it"));
        }
        match moves.iter().max().zip(piles.iter().min()) {
            Some((amount, pile)) if limits.moves_within_pile && amount > pile => {
                Err(bad_input!("the move {amount} is larger than the pile {pile}; lower it"))
            }
            _ => Ok(()),
        }
    }

    fn sum_on_a_line(&mut self) -> Result<()> {
        self.gap = Some(b'\n');
        let count = self.number("the number of piles", 1..=self.problem.limits.piles)?;
        (0..count).try_for_each(|_| self.pile().map(drop))
    }

    fn pile(&mut self) -> Result<u64> {
        let (limits, pile) =
            (&self.problem.limits, self.number("a pile", self.problem.limits.pile.clone())?);
        self.all_piles += 1;
        if self.all_piles > limits.all_piles {
            return Err(bad_input!(
                "there may be at most {} piles in all; remove the rest",
                limits.all_piles
            ));
        }
        Ok(pile)
    }

    fn amount(&mut self, moves: &mut Vec<u64>) -> Result<()> {
        let amount = self.number("a move", self.problem.limits.amount.clone())?;
        match self.problem.limits.order {
            Order::Distinct if moves.contains(&amount) => {
                return Err(bad_input!("the move {amount} is repeated; make the moves distinct"));
            }
            Order::Rising if moves.last() >= Some(&amount) => {
                return Err(bad_input!(
                    "the move {amount} is not above the one before it; make the moves rise"
                ));
            }
            _ => moves.push(amount),
        }
        Ok(())
    }

    fn whole_line(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let number = self.number(what, range)?;
        self.gap = Some(b'\n');
        Ok(number)
    }

    fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.close_gap()?;
        let mut digits = String::new();
        // 21 digits are too many for any limit.
        while let Some(digit) =
            self.peek()?.filter(|byte| byte.is_ascii_digit() && digits.len() < 21)
        {
            digits.push(digit.into());
            self.source.consume(1);
        }
        self.gap = Some(b' ');
        match digits.parse().ok().filter(|number| range.contains(number)) {
            _ if digits.is_empty() => Err(unexpected(self.peek()?, what)),
            _ if digits.len() > 1 && digits.starts_with('0') => {
                Err(bad_input!("`{digits}` has a leading zero; remove it"))
            }
            Some(number) => Ok(number),
            None => Err(bad_input!(
                "{what} is {digits}; keep it from {} to {}",
                range.start(),
                range.end()
            )),
        }
    }

    fn close_gap(&mut self) -> Result<()> {
        let Some(gap) = self.gap.take() else { return Ok(()) };
        match self.peek()? {
            Some(found) if found == gap => self.source.consume(1),
            found => {
                return Err(unexpected(found, if gap == b' ' { "a space" } else { "a line feed" }));
            }
        }
        self.line += u64::from(gap == b'\n');
        Ok(())
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        let unreadable = |error| Error::Io { action: format!("cannot read {}", self.name), error };
        Ok(self.source.fill_buf().map_err(unreadable)?.first().copied())
    }
}

fn unexpected(found: Option<u8>, wanted: &str) -> Error {
    let found = match found {
        None => "the input ends".into(),
        Some(b'\n') => "the line ends".into(),
        Some(b'\r') => "there is a carriage return".into(),
        Some(b' ') => "there is a space".into(),
        Some(b'\t') => "there is a tab".into(),
        Some(byte) if byte.is_ascii_graphic() => format!("there is `{}`", char::from(byte)),
        Some(byte) => format!("there is the byte {byte:#04x}"),
    };
    bad_input!(
        "{found} where {wanted} must come; write plain digits, with single spaces and a line feed after each line"
    )
}
