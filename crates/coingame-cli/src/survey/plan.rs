//! Everything that decides the bytes of a survey's result, and the text of its rows.

use coingame::survey::{Rank, Row};
use coingame::{Moves, Pile};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt::Write;

pub const COLUMNS: [&str; 4] = ["moves", "preperiod", "period", "status"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// With a header
    Csv,
    /// One object a line
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum By {
    Period,
    Preperiod,
}

impl From<By> for Rank {
    fn from(by: By) -> Self {
        if by == By::Period { Self::Period } else { Self::Preperiod }
    }
}

/// Saved states and shard files hold this, and are used only with an equal one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub family: String,
    pub variables: Vec<String>,
    #[serde(with = "decimal")]
    pub games: u64,
    pub grundy: bool,
    pub misere: bool,
    #[serde(with = "decimal")]
    pub budget: u64,
    #[serde(with = "decimal")]
    pub max_memory: u64,
    pub top: Option<u32>,
    pub by: By,
    pub format: Form,
}

/// What a row says, read back from its text.
pub struct Facts {
    pub values: Vec<i64>,
    /// The length that games are ranked by, or `None` for an unproved game.
    pub length: Option<Pile>,
}

impl Plan {
    /// The first line, if the format has one.
    pub fn header(&self) -> Option<String> {
        let names = self.variables.iter().map(String::as_str).chain(COLUMNS);
        (self.format == Form::Csv).then(|| names.collect::<Vec<_>>().join(","))
    }

    /// Appends `row`, with no line break. No cell can need quoting: all are numbers and fixed names.
    pub fn render(&self, row: &Row, line: &mut String) -> std::fmt::Result {
        let status = if row.cycle().is_some() { "proved" } else { "unproved" };
        if self.format == Form::Csv {
            row.values().iter().try_for_each(|value| write!(line, "{value},"))?;
            spaced(row.moves(), line);
            return match row.cycle() {
                Some(cycle) => write!(line, ",{},{},{status}", cycle.preperiod(), cycle.period()),
                None => write!(line, ",,,{status}"),
            };
        }
        line.push('{');
        self.variables
            .iter()
            .zip(row.values())
            .try_for_each(|(name, value)| write!(line, r#""{name}":"{value}","#))?;
        write!(line, r#""moves":"{}","#, row.moves())?;
        match row.cycle() {
            Some(cycle) => write!(
                line,
                r#""preperiod":"{}","period":"{}","#,
                cycle.preperiod(),
                cycle.period()
            ),
            None => write!(line, r#""preperiod":null,"period":null,"#),
        }?;
        write!(line, r#""status":"{status}"}}"#)
    }

    /// `None` for a line that is no row.
    pub fn facts(&self, line: &str) -> Option<Facts> {
        let cells: Vec<String> = if self.format == Form::Csv {
            line.split(',').map(String::from).collect()
        } else {
            let row: Value = serde_json::from_str(line).ok()?;
            row.as_object()?.values().map(|cell| cell.as_str().unwrap_or_default().into()).collect()
        };
        let (values, [_, preperiod, period, status]) = cells.split_last_chunk()?;
        let length = if self.by == By::Period { period } else { preperiod };
        let length = if status == "unproved" { None } else { Some(length.parse().ok()?) };
        Some(Facts {
            values: values.iter().map(|value| value.parse().ok()).collect::<Option<_>>()?,
            length,
        })
    }

    /// Adds the number of its game to a row. Under a top, `merge` needs it to break ties.
    pub fn numbered(&self, line: &str, game: u64) -> String {
        match self.format {
            Form::Csv => format!("{line},{game}"),
            Form::Json => format!(r#"{},"game":"{game}"}}"#, line.trim_end_matches('}')),
        }
    }

    /// Undoes [`Self::numbered`].
    pub fn unnumbered(&self, line: &str) -> Option<(u64, String)> {
        let (row, game) = line.rsplit_once(',')?;
        let game = game.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
        Some((game, if self.format == Form::Csv { row.into() } else { format!("{row}}}") }))
    }
}

/// Each move as a number, unless that would expand a range into more than a thousand.
fn spaced(moves: &Moves, line: &mut String) {
    match moves
        .amounts()
        .filter(|_| moves.amounts().is_some_and(|mut amounts| amounts.nth(1000).is_none()))
    {
        Some(amounts) => {
            for amount in amounts {
                line.push_str(itoa::Buffer::new().format(amount));
                line.push(' ');
            }
            line.pop();
        }
        None => line.push_str(&moves.to_string().replace(',', " ")),
    }
}

/// A number as a string, which no reader of JSON rounds.
pub mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
