//! Files that hold one list: the moves of a game, the coins of a row, the sets of a survey.

use super::sheet::{Names, Sheet};
use super::{Text, cell, is_quote, looks_numeric, quoted, uncommented};
use crate::failure::bad_input;
use anyhow::{Context, Result};
use coingame::{Moves, Pile};
use std::path::Path;

const MOVES: &[Names] = &[&["moves", "move", "set", "sets"]];
const COINS: &[Names] = &[&["coins", "coin", "value", "values"]];

/// A line of a plain list, or the wanted cell of a spreadsheet's row.
struct Entry<'a> {
    text: &'a str,
    is_cell: bool,
}

impl Entry<'_> {
    fn unquoted(&self) -> String {
        self.text
            .replace(is_quote, "")
            .trim_matches(|c: char| c == ',' || c == ';' || c.is_whitespace())
            .into()
    }
}

fn read(
    mut text: Text,
    column: &'static [Names],
    mut take: impl FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let (mut sheet, mut title, mut entries) = (None::<Sheet>, None, 0u64);
    let name = column[0][0];
    while text.advance()? {
        let (line, number) = (text.string(), text.line());
        let mut step = || -> Result<()> {
            if let Some(header) = Sheet::from_header(&line, column)? {
                (sheet, title) = (Some(header), None);
                return Ok(());
            }
            let cells = sheet.as_mut().map(|sheet| sheet.row(&mut text)).transpose()?;
            let label = uncommented(&line).split_once(['=', ':']);
            let labelled =
                label.filter(|(label, _)| column[0].contains(&&*label.trim().to_lowercase()));
            let entry = match &cells {
                Some(cells) => {
                    Entry { text: cells.as_ref().map_or("", |cells| &cells[0]), is_cell: true }
                }
                None => Entry {
                    text: labelled.map_or(uncommented(&line), |(_, list)| list),
                    is_cell: false,
                },
            };
            if entry.text.chars().all(|c| c.is_whitespace() || is_quote(c) || ",;[]{}".contains(c))
            {
                return Ok(());
            }
            // Words above the list are a title if a header follows them.
            let is_words =
                || !looks_numeric(entry.text) && entry.unquoted().parse::<Moves>().is_err();
            if title.is_some() || (entries == 0 && !entry.is_cell && is_words()) {
                title.get_or_insert((number, line.clone()));
                return Ok(());
            }
            entries += 1;
            take(entry)
        };
        step().with_context(|| text.at(number))?;
    }
    match title {
        Some((number, line)) => Err(bad_input!(
            "{}: {} is not a list of {name}; remove it, start it with #, or head the column `{name}`",
            text.at(number),
            quoted(&line)
        )),
        None if entries == 0 => {
            Err(bad_input!("{}: there are no {name}; write them as in 1, 3, 4", text.here()))
        }
        None => Ok(()),
    }
}

/// One set, over any number of lines.
pub fn moves(path: &Path) -> Result<Moves> {
    let mut parts: Vec<String> = Vec::new();
    let mut doubt = None;
    read(Text::open(Some(path), "the moves")?, MOVES, |entry| {
        let part = entry.unquoted().replace(['{', '}', '[', ']'], " ");
        // In a column of numbers, or in quotes of its own, 1,500 may well be one number.
        let quoted_cells = entry.text.split(is_quote).skip(1).step_by(2);
        for alone in quoted_cells.chain(entry.is_cell.then_some(entry.text)) {
            refuse_rounded_or_grouped(alone)?;
        }
        doubt = doubt.take().or(refuse_rounded_or_grouped(&part).err());
        parts.push(part.parse::<Moves>()?.to_string());
        doubt.take_if(|_| parts.len() > 1).map_or(Ok(()), Err)
    })?;
    parts.join(",").parse().with_context(|| path.display().to_string())
}

fn refuse_rounded_or_grouped(text: &str) -> Result<()> {
    if text.contains("E+") && !text.contains([',', ' ']) {
        cell(text)?;
    }
    if text.parse::<Pile>().is_ok() {
        Pile::parse_list(text)?;
    }
    Ok(())
}

/// A set a line.
pub fn sets(path: &Path, mut take: impl FnMut(Moves) -> Result<()>) -> Result<()> {
    read(Text::open(Some(path), "a set of moves a line")?, MOVES, |entry| {
        take(entry.unquoted().parse()?)
    })
}

/// The coins of a row, from `path` or standard input.
pub fn coins(path: Option<&Path>) -> Result<Vec<u64>> {
    let mut coins = Vec::new();
    read(Text::open(path, "the coins of the row")?, COINS, |entry| {
        if entry.is_cell {
            coins.push(coin(&cell(entry.text)?)?);
        } else {
            coins.extend(coin_list(
                &entry.text.replace(|c| is_quote(c) || "[]{}".contains(c), " "),
            )?);
        }
        Ok(())
    })?;
    Ok(coins)
}

pub fn coin_list(text: &str) -> Result<Vec<u64>> {
    Pile::parse_list(text)?.iter().map(coin).collect()
}

fn coin(value: &Pile) -> Result<u64> {
    value
        .to_u64()
        .ok_or_else(|| bad_input!("the coin {value:#} is too large; use values below 2^64"))
}
