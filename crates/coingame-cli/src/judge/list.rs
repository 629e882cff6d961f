//! Reads people's own lists of cases: plain numbers, labels, or a spreadsheet's export.
//!
//! Order matters, so labels and headers are obeyed, and what could be read in two ways is refused.

use super::scan::{self, Line, Word};
use crate::failure::bad_input;
use crate::input::sheet::{Names, Sheet};
use crate::input::{Text, cell, looks_numeric, quoted, uncommented};
use anyhow::{Context, Result};
use coingame::Pile;

pub const COIN_GAME: &[Names] = &[&["n"], &["x"], &["y"]];
pub const PILE_ALONE: &[Names] = &[&["n", "pile", "piles"]];

/// Hands each case to `take`, as one number for each of `columns`.
pub fn read(
    mut text: Text,
    columns: &'static [Names],
    take: impl FnMut(&[Pile]) -> Result<()>,
) -> Result<()> {
    let mut list = List {
        columns,
        take,
        cases: 0,
        open: Vec::new(),
        labelled: Vec::new(),
        open_line: 0,
        first: None,
        sheet: None,
        title: None,
        held: Vec::new(),
        has_commas: false,
    };
    while text.advance()? {
        let line = text.line();
        if let Err(error) = list.line(&mut text) {
            return Err(error.context(text.at(line)));
        }
    }
    list.finish(&text)
}

struct List<F> {
    columns: &'static [Names],
    take: F,
    cases: u64,
    /// The numbers of a case that is not whole yet, and the line on which it began.
    open: Vec<Pile>,
    labelled: Vec<(usize, Pile)>,
    open_line: u64,
    /// The first number, if it stood alone on its line: perhaps a count of cases.
    first: Option<Pile>,
    sheet: Option<Sheet>,
    /// Words above the data, which are fine if a header follows.
    title: Option<(u64, anyhow::Error)>,
    /// Lines such as `5,100,200`, until other lines show how to read them.
    held: Vec<(u64, Pile, Vec<Pile>)>,
    has_commas: bool,
}

impl<F: FnMut(&[Pile]) -> Result<()>> List<F> {
    #[inline]
    fn line(&mut self, text: &mut Text) -> Result<()> {
        if self.sheet.is_none()
            && self.title.is_none()
            && self.held.is_empty()
            && self.labelled.is_empty()
        {
            let (before, mut column) = (self.open.len(), 0);
            loop {
                match scan::word(text.bytes(), &mut column) {
                    Word::Number(number) => self.open.push(number.into()),
                    Word::End => return self.close_line(before, text.line()),
                    Word::Other => break,
                }
            }
            self.open.truncate(before);
        }
        if self.add_bare_row(text.bytes()) {
            self.close_line(0, text.line())
        } else {
            self.slow_line(text)
        }
    }

    /// Opens a case from a row of nothing but numbers, once earlier lines have shown how to read it.
    #[inline]
    fn add_bare_row(&mut self, line: &[u8]) -> bool {
        let is_settled = self.has_commas && self.held.is_empty() && self.labelled.is_empty();
        let layout = match &self.sheet {
            Some(sheet) => sheet.layout(),
            None => (is_settled && self.columns.len() == 3).then_some((b',', 3, &[0, 1, 2][..])),
        };
        let Some((delimiter, width, columns)) = layout else { return false };
        let mut cells = [0; 8];
        let is_bare = self.open.is_empty()
            && width <= cells.len()
            && scan::delimited(line, delimiter, &mut cells[..width]);
        if is_bare {
            self.open.extend(columns.iter().map(|&column| Pile::from(cells[column])));
        }
        is_bare
    }

    fn slow_line(&mut self, text: &mut Text) -> Result<()> {
        let (whole_line, number) = (text.string(), text.line());
        if let Some(sheet) = Sheet::from_header(&whole_line, self.columns)? {
            self.refuse_open_case()?;
            self.release(true)?;
            (self.sheet, self.title) = (Some(sheet), None);
            return Ok(());
        }
        if let Some(sheet) = &mut self.sheet {
            let Some(cells) = sheet.row(text)? else { return Ok(()) };
            return self.add(cells.iter().map(|text| cell(text)).collect::<Result<_>>()?, number);
        }
        let line = uncommented(&whole_line);
        if self.title.is_some() {
            return Ok(());
        }
        if let Some(pairs) = scan::labelled(line) {
            self.release(true)?;
            return self.add_labelled(&pairs, number);
        }
        let is_fresh = self.cases == 0
            && self.open.is_empty()
            && self.labelled.is_empty()
            && self.held.is_empty();
        match scan::numbers(line) {
            Err(error) if is_fresh && (!looks_numeric(line) || line.contains(['-', '/', ':'])) => {
                self.title = Some((number, error))
            }
            Err(error) => return Err(error),
            Ok(Line::Either(..)) if self.columns.len() == 1 => {
                self.add(Pile::parse_list(line)?, number)?
            }
            Ok(Line::Either(one, _)) if !self.open.is_empty() => self.add(vec![one], number)?,
            Ok(Line::Either(_, three)) if self.has_commas => self.add(three, number)?,
            Ok(Line::Either(one, three)) => self.held.push((number, one, three)),
            Ok(Line::Numbers(numbers)) if numbers.is_empty() => {}
            Ok(Line::Numbers(numbers)) => {
                self.has_commas |= numbers.len() == 3 && line.contains(',');
                if self.held.len() >= 3 && !self.has_commas {
                    return Err(self.doubt());
                }
                self.release(numbers.len() == 3)?;
                self.add(numbers, number)?;
            }
        }
        Ok(())
    }

    fn release(&mut self, as_cases: bool) -> Result<()> {
        for (line, one, three) in std::mem::take(&mut self.held) {
            self.add(if as_cases { three } else { vec![one] }, line)?;
        }
        Ok(())
    }

    fn doubt(&self) -> anyhow::Error {
        let (line, one, three) = &self.held[0];
        let [n, x, y] = [0, 1, 2].map(|index| &three[index]);
        bad_input!(
            "`{n},{x},{y}` on line {line} could be one number or a case; write `{one}` for one, and `{n} {x} {y}` or a header n,x,y for cases"
        )
    }

    fn add(&mut self, numbers: Vec<Pile>, line: u64) -> Result<()> {
        if !self.labelled.is_empty() {
            self.refuse_open_case()?;
        }
        let before = self.open.len();
        self.open.extend(numbers);
        self.close_line(before, line)
    }

    /// Deals with the numbers that a line has added to the `before` that were open.
    #[inline]
    fn close_line(&mut self, before: usize, line: u64) -> Result<()> {
        let (len, size) = (self.open.len(), self.columns.len());
        if before == 0 {
            self.open_line = line;
            if self.cases == 0 && len == 1 {
                self.first = self.open.first().cloned();
            }
        }
        if len < size {
            return Ok(());
        }
        if len > size && size > 1 {
            let shown: Vec<_> =
                self.open.iter().take(12).map(|number| format!("{number:#}")).collect();
            let counted = self.cases == 0 && (before == 1 || len % 3 == 1);
            let (numbers, start, hint) =
                (quoted(&shown.join(" ")), self.open_line, if counted { COUNT_HINT } else { "" });
            return Err(bad_input!(
                "{numbers}, from line {start}, is {len} numbers; a case is the three n, x and y, on one line or a line each{hint}"
            ));
        }
        for case in self.open.chunks_exact(size) {
            (self.take)(case)?;
            self.cases += 1;
        }
        self.open.clear();
        Ok(())
    }

    fn add_labelled(&mut self, pairs: &[(String, &str)], line: u64) -> Result<()> {
        for (label, value) in pairs {
            let names: Vec<_> = self.columns.iter().map(|names| names[0]).collect();
            let unknown = || {
                bad_input!(
                    "{} is no label here; label every number, with {}",
                    quoted(label),
                    names.join(", ")
                )
            };
            let column = names.iter().position(|name| name == label).ok_or_else(unknown)?;
            if !self.open.is_empty() || self.labelled.iter().any(|&(known, _)| known == column) {
                self.refuse_open_case()?;
            }
            if self.labelled.is_empty() {
                self.open_line = line;
            }
            self.labelled.push((column, cell(value)?));
            if self.labelled.len() == self.columns.len() {
                self.labelled.sort();
                let case = self.labelled.drain(..).map(|(_, number)| number).collect();
                self.add(case, line)?;
            }
        }
        Ok(())
    }

    fn refuse_open_case(&self) -> Result<()> {
        let unlabelled = self.open.iter().enumerate();
        let given =
            unlabelled.chain(self.labelled.iter().map(|(column, number)| (*column, number)));
        let given: Vec<_> = given
            .map(|(column, number)| format!("{} = {number:#}", self.columns[column][0]))
            .collect();
        if given.is_empty() {
            return Ok(());
        }
        let hint = if self.open.len() == 1 && self.first.is_some() && self.cases > 0 {
            COUNT_HINT
        } else {
            ""
        };
        let (line, given) = (self.open_line, given.join(", "));
        Err(bad_input!(
            "the case from line {line} has only `{given}`; give it all of n, x and y, all with labels or all without{hint}"
        ))
    }

    fn finish(mut self, text: &Text) -> Result<()> {
        if let Some((line, error)) = self.title {
            let names: Vec<_> = self.columns.iter().map(|names| names[0]).collect();
            return Err(bad_input!(
                "{}: {error}. Text needs a # before it, or the header {} below it",
                text.at(line),
                names.join(",")
            ));
        }
        if !self.held.is_empty() && self.held.len().is_multiple_of(3) {
            return Err(self.doubt().context(text.here()));
        }
        self.release(true).and_then(|()| self.refuse_open_case()).with_context(|| text.here())?;
        if self.cases == 0 {
            let example = if self.columns.len() == 1 {
                "a pile, as in `5`"
            } else {
                "n, x and y, as in `5 3 4`"
            };
            return Err(bad_input!("{}: there is no case; give {example}", text.here()));
        }
        Ok(())
    }
}

const COUNT_HINT: &str = ". If the first number counts the cases, use --problem gfg";
