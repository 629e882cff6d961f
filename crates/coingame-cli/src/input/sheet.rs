//! A spreadsheet's export: a header that names the wanted columns, and rows below it.

use super::{Text, is_quote, looks_numeric, quoted, uncommented};
use crate::failure::bad_input;
use anyhow::Result;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// The names that one wanted column may have, in lower case.
pub type Names = &'static [&'static str];

pub struct Sheet {
    /// `None` where white space separates the cells.
    reader: Option<Box<Reader>>,
    delimiter: Option<u8>,
    columns: Vec<usize>,
    width: usize,
    wanted: &'static [Names],
}

impl Sheet {
    /// The sheet that `line` is the header of, if it names every `wanted` column.
    pub fn from_header(line: &str, wanted: &'static [Names]) -> Result<Option<Self>> {
        // A comment is a header only if it is nothing else: `# x y n`, or a first column named `#`.
        let bare =
            line.trim_start().strip_prefix('#').filter(|rest| !rest.starts_with([',', ';', '\t']));
        let header = bare.unwrap_or(line);
        let is_named = |cell: &str, names: Names| {
            let name =
                cell.split(['(', '[']).next().unwrap_or_default().trim().trim_matches(is_quote);
            names.iter().any(|known| name.eq_ignore_ascii_case(known))
        };
        let has_word = |names: &Names| {
            header.split(|c: char| !c.is_alphabetic()).any(|word| is_named(word, names))
        };
        if !wanted.iter().all(has_word) || uncommented(header).contains('=') {
            return Ok(None);
        }
        let delimiters = [b'\t', b';', b',', b'|']
            .into_iter()
            .filter(|delimiter| header.as_bytes().contains(delimiter));
        // A lone column has no delimiter to show, and no cell of it holds this one.
        let last_resort = (wanted.len() == 1).then_some(0x1f);
        for delimiter in delimiters.map(Some).chain([last_resort]) {
            let reader = delimiter
                .map(|delimiter| Box::new(ReaderBuilder::new().delimiter(delimiter).build()));
            let mut sheet = Self { reader, delimiter, columns: Vec::new(), width: 0, wanted };
            let Some(cells) = sheet.cells(header) else { continue };
            let places = |names: &Names| {
                (0..cells.len()).filter(|&place| is_named(&cells[place], names)).collect()
            };
            let places: Vec<Vec<usize>> = wanted.iter().map(places).collect();
            if places.iter().any(Vec::is_empty)
                || (bare.is_some() && (cells.len() != wanted.len() || wanted.len() == 1))
            {
                continue;
            }
            if let Some(twice) = places.iter().position(|places| places.len() > 1) {
                return Err(bad_input!(
                    "the header {} has two columns for {}; rename one",
                    quoted(line),
                    wanted[twice][0]
                ));
            }
            return Ok(Some(Self { columns: places.concat(), width: cells.len(), ..sheet }));
        }
        Ok(None)
    }

    /// The delimiter, the number of columns, and the places of the wanted ones.
    pub fn layout(&self) -> Option<(u8, usize, &[usize])> {
        Some((self.delimiter?, self.width, &self.columns))
    }

    /// The cells of `record`, or `None` if it ends inside quotes.
    fn cells(&mut self, record: &str) -> Option<Vec<String>> {
        let Some(reader) = &mut self.reader else {
            return Some(uncommented(record).split_whitespace().map(String::from).collect());
        };
        reader.reset();
        let record = format!("{record}\n");
        let (mut rest, mut cells, mut cell) =
            (record.as_bytes(), Vec::new(), vec![0; record.len()]);
        while !rest.is_empty() {
            let (ReadFieldResult::Field { .. }, read, written) = reader.read_field(rest, &mut cell)
            else {
                return None;
            };
            cells.push(String::from_utf8_lossy(&cell[..written]).trim().to_owned());
            rest = &rest[read..];
        }
        Some(cells)
    }

    /// The wanted cells of the row that starts on the current line of `text`, or `None` for an empty
    /// row or a comment. A quoted cell may go on over further lines.
    pub fn row(&mut self, text: &mut Text) -> Result<Option<Vec<String>>> {
        let (mut record, first_line) = (text.string(), text.line());
        if record.trim().is_empty() {
            return Ok(None);
        }
        let is_comment = uncommented(&record).is_empty();
        let cells = loop {
            match self.cells(&record) {
                Some(cells) => break cells,
                None if is_comment => return Ok(None),
                None if text.line() - first_line < 1000 && text.advance()? => {
                    record = record + "\n" + &text.string()
                }
                None => {
                    return Err(bad_input!(
                        "a quote that opens on line {first_line} never closes; close it"
                    ));
                }
            }
        };
        let wanted: Vec<String> = self
            .columns
            .iter()
            .map(|&column| uncommented(cells.get(column).map_or("", |cell| cell)).into())
            .collect();
        if is_comment && wanted.iter().all(|cell| looks_numeric(cell)) {
            return Err(bad_input!(
                "{} could be a comment or a row; remove the line, or its #",
                quoted(&record)
            ));
        }
        if is_comment || cells.iter().all(String::is_empty) {
            return Ok(None);
        }
        let is_total = |cell: &String| {
            ["total", "totals", "sum"].contains(&&*cell.trim_end_matches(':').to_lowercase())
        };
        if cells.first().is_some_and(is_total) {
            return Err(bad_input!(
                "{} looks like a row of totals; remove it, or rename its first cell",
                quoted(&record)
            ));
        }
        let ragged = self.reader.is_none() && cells.len() != self.width;
        if ragged || cells.iter().skip(self.width).any(|cell| !uncommented(cell).is_empty()) {
            let (row, found, width) = (quoted(&record), cells.len(), self.width);
            return Err(bad_input!(
                "{row} has {found} cells under a header of {width}; give each column one, quoting any that holds a separator"
            ));
        }
        if let Some(empty) = wanted.iter().position(String::is_empty) {
            return Err(bad_input!(
                "{} has nothing under {}; fill the cell, or remove the row",
                quoted(&record),
                self.wanted[empty][0]
            ));
        }
        Ok(Some(wanted))
    }
}
