//! Reads a judge's own format: numbers in a fixed order, with any white space between them.

use crate::error::{Error, Result, bad_input};
use crate::input::digits::{self, Word};
use crate::input::{Text, cell, words};
use crate::positions::Positions;
use crate::problem::{Field, Problem, Repeat};
use coingame::Pile;
use coingame::internal::Room;

/// Adds the positions of each case to `positions`, and then calls `take` with its moves.
pub(crate) fn read(
    problem: &Problem,
    text: &mut Text,
    positions: &mut Positions,
    take: impl FnMut(&[u64], &mut Positions) -> Result<()>,
) -> Result<()> {
    let room = text.room("the set of moves");
    let numbers = Numbers { text, rest: Rest::Digits { column: 0 }, peeked: None };
    let mut reader = Reader { problem, numbers, moves: Vec::new(), room };
    reader.cases(positions, take).map_err(|error| reader.numbers.text.here(error))
}

struct Reader<'r, 'a> {
    problem: &'r Problem,
    numbers: Numbers<'r, 'a>,
    /// Those of the current case.
    moves: Vec<u64>,
    room: Room,
}

impl Reader<'_, '_> {
    fn cases(
        &mut self,
        positions: &mut Positions,
        mut take: impl FnMut(&[u64], &mut Positions) -> Result<()>,
    ) -> Result<()> {
        let Problem { repeat, sample, .. } = *self.problem;
        let promised = match repeat {
            Repeat::Once => Some(1),
            Repeat::Counted => Some(self.count("the number of cases")?),
            Repeat::List | Repeat::UntilEnd | Repeat::UntilZero => None,
        };
        let count_line = self.numbers.text.line();
        let mismatch = |found: String| match promised {
            Some(count) if repeat == Repeat::Counted => bad_input!(
                "line {count_line} promises {count} cases, but {found}; correct that count or the cases"
            ),
            _ => bad_input!("{found}; check the counts against the lists, as in {sample}"),
        };
        let mut cases = 0;
        while promised != Some(cases) {
            // Plain digits nearly always follow, and then neither the end of the text nor a closing 0 needs
            // checking.
            if self.numbers.peek_digits()?.is_none_or(|(number, _)| number == 0) {
                match self.numbers.peek()? {
                    Some(zero) if repeat == Repeat::UntilZero && zero.is_zero() => {
                        self.numbers.next()?;
                        break;
                    }
                    None if repeat == Repeat::Counted => {
                        return Err(mismatch(format!("there are {cases}")));
                    }
                    None if cases > 0 && repeat != Repeat::UntilZero => break,
                    _ => {}
                }
            }
            self.case(positions)?;
            take(&self.moves, positions)?;
            cases += 1;
        }
        self.numbers
            .peek()?
            .map_or(Ok(()), |extra| Err(mismatch(format!("`{extra:#}` follows the last case"))))
    }

    #[inline(always)]
    fn case(&mut self, positions: &mut Positions) -> Result<()> {
        self.moves.clear();
        let (mut move_count, mut position_count) = (0, 0);
        for field in self.problem.fields {
            match field {
                Field::Pile => self.position(1, positions)?,
                Field::Move => self.amount()?,
                Field::MoveCount => move_count = self.count("the number of moves")?,
                Field::MoveList => (0..move_count).try_for_each(|_| self.amount())?,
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

    #[inline(always)]
    fn sum(&mut self, positions: &mut Positions) -> Result<()> {
        let piles = self.count("the number of piles")?;
        self.position(piles, positions)
    }

    #[inline(always)]
    fn position(&mut self, piles: u64, positions: &mut Positions) -> Result<()> {
        let mut left = piles;
        while left > 0 {
            match self.numbers.next_digits()? {
                Some(pile) => positions.push_word(pile)?,
                None => positions.push(self.number("a pile")?)?,
            }
            left -= 1;
            if left > 0 {
                left -= self.numbers.piles_on_this_line(left, positions)?;
            }
        }
        positions.close()
    }

    fn amount(&mut self) -> Result<()> {
        let amount = self.number("a move")?.to_move()?;
        self.moves.push(amount);
        // In the set, each move takes two words, in a list that grows by doubling.
        Ok(self.room.expect(6 * size_of_val(&self.moves[..]) as u128)?)
    }

    #[inline(always)]
    fn count(&mut self, what: &str) -> Result<u64> {
        if let Some(count) = self.numbers.next_digits()? {
            return Ok(count);
        }
        let count = self.number(what)?;
        count.to_u64().ok_or_else(|| bad_input!("`{count:#}` cannot be {what}; correct it"))
    }

    #[inline(always)]
    fn number(&mut self, what: &str) -> Result<Pile> {
        self.numbers.next()?.ok_or_else(|| self.too_short(what))
    }

    #[cold]
    fn too_short(&self, what: &str) -> Error {
        let Problem { name, sample, .. } = self.problem;
        bad_input!(
            "the input ends where {what} should come; complete it, as in {sample} (a line at each /) for {name}"
        )
    }
}

/// The numbers of a text, whatever lines they are on.
struct Numbers<'t, 'a> {
    text: &'t mut Text<'a>,
    rest: Rest,
    peeked: Option<Pile>,
}

/// What is left of the current line.
enum Rest {
    /// It has been nothing but digits up to `column`.
    Digits { column: usize },
    /// It had something else: the last `unread` bytes of `words` are left.
    Words { words: String, unread: usize },
}

impl Numbers<'_, '_> {
    fn peek(&mut self) -> Result<Option<&Pile>> {
        self.peeked = self.next()?;
        Ok(self.peeked.as_ref())
    }

    /// The next number and the column after it, if it is plain digits.
    #[inline(always)]
    fn peek_digits(&mut self) -> Result<Option<(u64, usize)>> {
        let (Rest::Digits { column }, None) = (&mut self.rest, &self.peeked) else {
            return Ok(None);
        };
        loop {
            let mut end = *column;
            match digits::word(self.text.bytes(), &mut end) {
                Word::Number(number) => return Ok(Some((number, end))),
                Word::Other => return Ok(None),
                Word::End => *column = 0,
            }
            if !self.text.advance()? {
                return Ok(None);
            }
        }
    }

    #[inline(always)]
    fn next_digits(&mut self) -> Result<Option<u64>> {
        let found = self.peek_digits()?;
        if let (Some((_, end)), Rest::Digits { column }) = (found, &mut self.rest) {
            *column = end;
        }
        Ok(found.map(|it| it.0))
    }

    /// Adds up to `most` piles, for as long as plain digits follow, and tells how many.
    #[inline(never)]
    fn piles_on_this_line(&mut self, most: u64, positions: &mut Positions) -> Result<u64> {
        let (Rest::Digits { column }, None) = (&mut self.rest, &self.peeked) else { return Ok(0) };
        let (line, mut end, mut count) = (self.text.bytes(), *column, 0);
        while count < most
            && let Word::Number(pile) = digits::word(line, &mut end)
        {
            positions.push_word(pile)?;
            count += 1;
        }
        *column = end;
        Ok(count)
    }

    #[inline(always)]
    fn next(&mut self) -> Result<Option<Pile>> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        loop {
            if let Rest::Digits { column } = &mut self.rest {
                match digits::word(self.text.bytes(), column) {
                    Word::Number(number) => return Ok(Some(number.into())),
                    Word::End => *column = 0,
                    Word::Other => {
                        let rest = String::from_utf8_lossy(&self.text.bytes()[*column..]);
                        let words = words::uncommented(&rest).to_owned();
                        self.rest = Rest::Words { unread: words.len(), words };
                        continue;
                    }
                }
            } else if let Some(number) = self.next_word()? {
                return Ok(Some(number));
            }
            if !self.text.advance()? {
                return Ok(None);
            }
        }
    }

    #[cold]
    fn next_word(&mut self) -> Result<Option<Pile>> {
        let Rest::Words { words, unread } = &mut self.rest else { return Ok(None) };
        let mut rest = &words[words.len() - *unread..];
        let Some(word) = words::take_word(&mut rest) else {
            self.rest = Rest::Digits { column: 0 };
            return Ok(None);
        };
        *unread = rest.len();
        let number = cell::number(word.text)?;
        // Any white space separates here, so a special space between thousands could too.
        if word.text.contains(char::is_whitespace) && !word.is_quoted {
            return Err(cell::doubt(word.text, &number));
        }
        Ok(Some(number))
    }
}
