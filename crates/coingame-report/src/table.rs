//! A row for each pile, written as it is found.

use crate::words;
use coingame::internal::LeastTakes;
use coingame::{Chunk, Error, Game, Pile, Result, Sequence, Table};
use serde::Serialize;
use std::fmt::Write as _;
use std::io::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableFormat {
    Text,
    Csv,
    Json,
    /// The form of the OEIS. Losing piles are numbered from `offset`.
    Bfile {
        offset: u64,
    },
    Markdown,
    Latex,
}

impl TableFormat {
    /// What follows the last row.
    pub fn footer(self) -> &'static str {
        if self == Self::Latex { "\\end{tabular}\n" } else { "" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    /// Only the losing piles.
    Losing,
    Outcomes,
    /// Outcomes and Grundy values.
    Values,
    /// In a game of two piles, the one pile that loses beside each.
    Partners,
}

#[derive(Serialize)]
struct RowJson<'a> {
    pile: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partner: Option<&'a str>,
    /// Null for a loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_move: Option<Option<&'a str>>,
}

/// The rows of a range of piles: a header, each chunk in turn, and a footer.
#[derive(Debug)]
pub struct Listing {
    game: Game,
    table: Table,
    content: Content,
    form: TableFormat,
    title: String,
    /// Of the column of piles in text.
    width: usize,
    /// How many losing piles have been written.
    written: u128,
    /// Where there is a column for them: what finds the least winning takes, and those of the last chunk.
    takes: Option<(LeastTakes, Vec<Option<Pile>>)>,
}

impl Listing {
    pub fn new(
        game: &Game,
        from: &Pile,
        to: &Pile,
        content: Content,
        form: TableFormat,
    ) -> Result<Self> {
        let sequence =
            if content == Content::Values { Sequence::Grundy } else { Sequence::Outcome };
        let has_pairs = game.losing_partner(&Pile::default()).is_some();
        let content =
            if has_pairs && content != Content::Values { Content::Partners } else { content };
        // A game of two piles has no table of its own, so that of Nim is used only to list the piles.
        let nim =
            (content == Content::Partners).then(|| "any".parse().map(Game::new)).transpose()?;
        let subject = match (content, words::of_normal_play(game)) {
            (Content::Losing, _) => ": the losing piles".into(),
            (Content::Values, whose) if !whose.is_empty() => format!(", with the values{whose}"),
            (Content::Partners, _) => ": the losing pairs".into(),
            _ => String::new(),
        };
        Ok(Self {
            game: game.clone(),
            table: nim.as_ref().unwrap_or(game).table(sequence, from, to)?,
            content,
            form,
            title: format!("{}{subject}.", words::title(game)),
            width: to.to_string().len().max("pile".len()),
            written: 0,
            takes: None,
        })
    }

    /// Adds the column of the least take that wins. `from` and `to` are those of the listing.
    pub fn with_winning_moves(self, from: &Pile, to: &Pile) -> Result<Self> {
        let takes = LeastTakes::new(&self.game, from, to)?;
        if let TableFormat::Bfile { .. } = self.form {
            return Err(Error::input("a b-file has no column for the winning move; use CSV"));
        }
        Ok(Self { takes: Some((takes, Vec::new())), ..self })
    }

    pub fn next_chunk(&mut self) -> Result<Option<Chunk>> {
        if self.content == Content::Losing {
            self.table.skip_wins()?;
        }
        let chunk = self.table.next().transpose()?;
        if let Some((chunk, (finder, takes))) = chunk.as_ref().zip(self.takes.as_mut()) {
            *takes = chunk
                .offsets()
                .map(|offset| finder.of(&chunk.pile(offset)))
                .collect::<Result<_>>()?;
        }
        Ok(chunk)
    }

    pub fn header(&self) -> String {
        let mut names = match self.content {
            Content::Losing => vec!["pile"],
            Content::Outcomes => vec!["pile", "outcome"],
            Content::Values => vec!["pile", "outcome", "grundy"],
            Content::Partners => vec!["pile", "partner"],
        };
        names.extend(self.takes.is_some().then_some("winning_move"));
        let count = names.len();
        match self.form {
            TableFormat::Text => {
                format!("{}\n{}{}\n", self.title, " ".repeat(self.width - 4), names.join("  "))
            }
            TableFormat::Csv => names.join(",") + "\n",
            TableFormat::Json | TableFormat::Bfile { .. } => String::new(),
            TableFormat::Markdown => {
                let rules = ["---:", ":---", "---:", "---:"][..count].join(" | ");
                format!("| {} |\n| {rules} |\n", names.join(" | "))
            }
            TableFormat::Latex => {
                let (sides, names) = (&"rlrr"[..count], names.join(" & ").replace('_', "\\_"));
                format!("\\begin{{tabular}}{{{sides}}}\n{names} \\\\\n\\hline\n")
            }
        }
    }

    pub fn write(&mut self, chunk: &Chunk, out: &mut impl Write) -> io::Result<()> {
        let [mut piles, mut values, mut takes] = [(); 3].map(|()| Digits::default());
        let mut write = |offset: usize| {
            let (pile, value) = (chunk.pile(offset), chunk.grundy(offset));
            let partner = match self.content {
                Content::Partners => self.game.losing_partner(&pile).map(|it| it.to_string()),
                _ => None,
            };
            let has_outcome = matches!(self.content, Content::Outcomes | Content::Values);
            let row = RowJson {
                pile: piles.of(&pile, pile.to_u64()),
                outcome: has_outcome.then(|| chunk.outcome(offset).name()),
                grundy: value.map(|value| values.of(&value, value.to_u64())),
                partner: partner.as_deref(),
                winning_move: self
                    .takes
                    .as_ref()
                    .map(|(_, all)| all[offset].as_ref().map(|it| takes.of(it, it.to_u64()))),
            };
            self.written += 1;
            write_row(&row, self.form, self.width, self.written - 1, out)
        };
        match self.content {
            Content::Losing => chunk.losing().try_for_each(&mut write),
            Content::Outcomes | Content::Values | Content::Partners => {
                chunk.offsets().try_for_each(&mut write)
            }
        }
    }
}

/// `before` is the number of rows before this one.
#[inline]
fn write_row(
    row: &RowJson,
    form: TableFormat,
    width: usize,
    before: u128,
    out: &mut impl Write,
) -> io::Result<()> {
    let [start, first_gap, second_gap, end] = match form {
        TableFormat::Json => {
            serde_json::to_writer(&mut *out, row)?;
            return out.write_all(b"\n");
        }
        TableFormat::Bfile { offset } => {
            let mut index = itoa::Buffer::new();
            let [index, value] = match (row.grundy.or(row.partner), row.outcome) {
                (Some(value), _) => [row.pile, value],
                (None, Some(outcome)) => [row.pile, if outcome == "win" { "1" } else { "0" }],
                (None, None) => [index.format(before + u128::from(offset)), row.pile],
            };
            return [index, " ", value, "\n"]
                .iter()
                .try_for_each(|part| out.write_all(part.as_bytes()));
        }
        TableFormat::Text => {
            (row.pile.len()..width).try_for_each(|_| out.write_all(b" "))?;
            ["", "  ", if row.outcome == Some("win") { "      " } else { "     " }, "\n"]
        }
        TableFormat::Csv => ["", ",", ",", "\n"],
        TableFormat::Markdown => ["| ", " | ", " | ", " |\n"],
        TableFormat::Latex => ["", " & ", " & ", " \\\\\n"],
    };
    for (gap, cell) in [
        (start, Some(row.pile)),
        (first_gap, row.outcome.or(row.partner)),
        (second_gap, row.grundy),
    ] {
        if let Some(cell) = cell {
            out.write_all(gap.as_bytes())?;
            out.write_all(cell.as_bytes())?;
        }
    }
    match (row.winning_move, form) {
        (None, _) | (Some(None), TableFormat::Text) => {}
        (Some(Some(take)), TableFormat::Text) => {
            let padding = row
                .grundy
                .map_or(second_gap.len(), |it| "grundy  ".len().saturating_sub(it.len()).max(2));
            write!(out, "{:padding$}{take}", "")?;
        }
        (Some(take), _) => write!(out, "{second_gap}{}", take.unwrap_or_default())?,
    }
    out.write_all(end.as_bytes())
}

/// Writes numbers without an allocation for each.
#[derive(Default)]
struct Digits {
    small: itoa::Buffer,
    large: String,
}

impl Digits {
    #[inline]
    fn of(&mut self, number: &impl std::fmt::Display, small: Option<u64>) -> &str {
        if let Some(small) = small {
            return self.small.format(small);
        }
        self.large.clear();
        // Writing to a string cannot fail.
        let _ = write!(self.large, "{number}");
        &self.large
    }
}
