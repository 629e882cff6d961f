//! The table of a written rule of two numbers: a square for each position.

use crate::table::{Content, TableFormat};
use crate::words;
use coingame::internal::{Layout, board};
use coingame::{Ending, Error, Game, Pile, Result, Sequence};
use std::io::{self, Write};

#[derive(Debug)]
pub struct Squares {
    title: String,
    content: Content,
    form: TableFormat,
    /// The digits of each pile of the range.
    piles: Vec<String>,
    /// By the first pile and then by the second. Each is 0 exactly for a loss.
    outcomes: Vec<u32>,
    /// Grundy values, where they are asked for and are not the `outcomes` too.
    values: Option<Vec<u32>>,
}

impl Squares {
    pub fn suit(game: &Game) -> bool {
        game.description().layout == Layout::Groups(2)
    }

    /// Both numbers run from `from` to `to`.
    pub fn new(
        game: &Game,
        from: &Pile,
        to: &Pile,
        content: Content,
        form: TableFormat,
    ) -> Result<Self> {
        if let TableFormat::Bfile { .. } = form {
            return Err(Error::input(
                "a b-file has one index, and a position of this rule has two numbers; use CSV",
            ));
        }
        let values = (content == Content::Values)
            .then(|| board(game, Sequence::Grundy, from, to))
            .transpose()?;
        let (outcomes, values) = match values {
            Some(values) if game.ending() == Ending::Normal => (values, None),
            values => (board(game, Sequence::Outcome, from, to)?, values),
        };
        let subject = match content {
            Content::Losing => "the losing positions".into(),
            Content::Values => format!(
                "Grundy values{}, pile 1 down and pile 2 across",
                words::of_normal_play(game)
            ),
            _ => "L loses and W wins, pile 1 down and pile 2 across".into(),
        };
        let piles = (0..outcomes.len().isqrt() as u64)
            .map(|offset| from.plus(offset).to_string())
            .collect();
        Ok(Self {
            title: format!("{}: {subject}.", words::title(game)),
            content,
            form,
            piles,
            outcomes,
            values,
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let is_grid = self.content != Content::Losing
            && !matches!(self.form, TableFormat::Csv | TableFormat::Json);
        let values = self.values.as_ref().unwrap_or(&self.outcomes);
        let header = match self.content {
            _ if is_grid => [""].into_iter().chain(self.piles.iter().map(String::as_str)).collect(),
            Content::Losing => vec!["pile1", "pile2"],
            Content::Values => vec!["pile1", "pile2", "outcome", "grundy"],
            _ => vec!["pile1", "pile2", "outcome"],
        };
        let largest = values.iter().max().map_or(0, |it| it.to_string().len());
        let width = header
            .iter()
            .copied()
            .chain(self.piles.last().map(String::as_str))
            .map(str::len)
            .fold(largest, usize::max);
        let rows = Rows { form: self.form, header: &header, width };
        rows.open(&self.title, out)?;
        let (mut digits, side) = (itoa::Buffer::new(), self.piles.len());
        for (first, (outcomes, values)) in
            self.piles.iter().zip(self.outcomes.chunks(side).zip(values.chunks(side)))
        {
            if is_grid {
                rows.cell(0, first, out)?;
            }
            for (column, (second, (&outcome, &value))) in
                (1..).zip(self.piles.iter().zip(outcomes.iter().zip(values)))
            {
                if is_grid {
                    let letter = if outcome == 0 { "L" } else { "W" };
                    rows.cell(
                        column,
                        if self.content == Content::Values { digits.format(value) } else { letter },
                        out,
                    )?;
                } else if outcome == 0 || self.content != Content::Losing {
                    let cells = [
                        first.as_str(),
                        second,
                        if outcome == 0 { "loss" } else { "win" },
                        digits.format(value),
                    ];
                    cells
                        .iter()
                        .take(header.len())
                        .enumerate()
                        .try_for_each(|(column, it)| rows.cell(column, it, out))?;
                }
            }
        }
        out.write_all(self.form.footer().as_bytes())
    }
}

/// Writes rows cell by cell. All cells are numbers or fixed words, so none needs an escape.
struct Rows<'a> {
    form: TableFormat,
    header: &'a [&'a str],
    /// Of every column in text.
    width: usize,
}

impl Rows<'_> {
    fn open(&self, title: &str, out: &mut impl Write) -> io::Result<()> {
        let columns = self.header.len();
        match self.form {
            TableFormat::Json => return Ok(()),
            TableFormat::Text => writeln!(out, "{title}")?,
            TableFormat::Latex => writeln!(out, "\\begin{{tabular}}{{{}}}", "r".repeat(columns))?,
            _ => {}
        }
        self.header
            .iter()
            .enumerate()
            .try_for_each(|(column, name)| self.cell(column, name, out))?;
        match self.form {
            TableFormat::Markdown => writeln!(out, "|{}", " ---: |".repeat(columns)),
            TableFormat::Latex => writeln!(out, "\\hline"),
            _ => Ok(()),
        }
    }

    fn cell(&self, column: usize, text: &str, out: &mut impl Write) -> io::Result<()> {
        let [start, gap, end] = match self.form {
            TableFormat::Text => ["", " ", "\n"],
            TableFormat::Json => ["{\"", "\",\"", "\"}\n"],
            TableFormat::Markdown => ["| ", " | ", " |\n"],
            TableFormat::Latex => ["", " & ", " \\\\\n"],
            TableFormat::Csv | TableFormat::Bfile { .. } => ["", ",", "\n"],
        };
        out.write_all(if column == 0 { start } else { gap }.as_bytes())?;
        match self.form {
            TableFormat::Text => (text.len()..self.width).try_for_each(|_| out.write_all(b" "))?,
            TableFormat::Json => [self.header[column], "\":\""]
                .iter()
                .try_for_each(|it| out.write_all(it.as_bytes()))?,
            _ => {}
        }
        out.write_all(text.as_bytes())?;
        out.write_all(if column + 1 == self.header.len() { end } else { "" }.as_bytes())
    }
}
