//! Sheets of questions of every kind: for one reader, or a different one for each of a class.

mod shuffle;
mod slips;
mod statements;
mod tables;

pub use slips::{SLIPS, Slip};

use crate::quiz::{Card, Sheet};
use coingame::{Ending, Error, Game, Quiz, Result};
use oorandom::Rand64;
use serde::Deserialize;
use shuffle::shuffled;

/// The most questions of a sheet, and the most sheets of a class.
const MOST_QUESTIONS: usize = 20;
const MOST_SHEETS: usize = 200;
/// So many sheets are drawn in search of one that nobody has yet.
const ATTEMPTS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    /// Who wins, with which move, and why.
    Positions,
    Tables,
    Slips,
    /// The state or the cost for a statement.
    Statements,
    Mixed,
}

/// All that makes a sheet, but for its seed.
#[derive(Clone, Debug)]
pub struct Practice {
    pub topic: Topic,
    /// That of every position and table, if they are not of coin games.
    pub game: Option<Game>,
    pub ending: Ending,
}

impl Practice {
    /// It has a question for each of `answers`.
    pub fn sheet(&self, seed: u64, answers: &[Option<String>]) -> Result<Sheet> {
        let quiz = Quiz::new(seed).with_ending(self.ending);
        let (mut quiz, random) = (
            self.game.clone().into_iter().fold(quiz, Quiz::with_game),
            &mut Rand64::new(seed.into()),
        );
        let mut tables = tables::Tables::new(self.game.as_ref(), self.ending, random.rand_u64());
        let mut slips = shuffled(SLIPS.len(), random).into_iter().cycle();
        let mut statements = statements::Statements::new(random);
        let has_tables = self.game.as_ref().is_none_or(tables::has_table);
        let mut cards = Vec::new();
        for (index, answer) in answers.iter().take(MOST_QUESTIONS).map(Option::as_deref).enumerate()
        {
            let topic = match (self.topic, index % 5) {
                (Topic::Mixed, 1) if has_tables => Topic::Tables,
                (Topic::Mixed, 3) => Topic::Slips,
                (Topic::Mixed, 4) => Topic::Statements,
                (topic, _) => topic,
            };
            cards.push(match topic {
                Topic::Positions | Topic::Mixed => Card::new(&quiz.question()?, answer)?,
                Topic::Tables => tables.card(answer)?,
                Topic::Slips => SLIPS[slips.next().unwrap_or(0)].card(answer),
                Topic::Statements => statements.card(answer),
            });
        }
        let mut sheet = Sheet::new(self.game.as_ref(), self.ending, cards);
        if matches!(self.topic, Topic::Slips | Topic::Statements) {
            sheet.rules = "These questions are about the five chapters of the course.".into();
        }
        Ok(sheet)
    }

    /// A different sheet of `length` questions for each of the `class`, with the name on it. The seeds of the sheets
    /// cannot be told from them, and follow from `secret`.
    pub fn for_class(
        &self,
        class: &str,
        secret: u64,
        length: usize,
    ) -> Result<Vec<(String, Sheet)>> {
        let (mut random, blank) =
            (Rand64::new(secret.into()), vec![None; length.min(MOST_QUESTIONS)]);
        let mut sheets: Vec<(String, Sheet)> = Vec::new();
        for name in names(class)? {
            let mut drawn = (0..ATTEMPTS).map(|_| self.sheet(random.rand_u64(), &blank));
            let is_new = |sheet: &Sheet| sheets.iter().all(|(_, other)| other.cards != sheet.cards);
            let sheet = drawn.find(|sheet| sheet.as_ref().map_or(true, is_new)).ok_or_else(|| {
                Error::input("this game has too few different sheets; choose more questions, or mixed ones")
            })??;
            sheets.push((name, sheet));
        }
        Ok(sheets)
    }
}

/// A name a line, or all on one line with commas or semicolons between them, or a count of sheets with no name.
fn names(class: &str) -> Result<Vec<String>> {
    let tidy = |name: &str| {
        let words = name.split(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        Some(name.trim_matches([',', ';', '"', ' ']).to_owned()).filter(|name| !name.is_empty())
    };
    let mut names = Vec::from_iter(class.split(['\n', '\r']).filter_map(tidy));
    if let [only] = &names[..] {
        names = match only.parse::<u64>() {
            Ok(count) => vec![String::new(); count.min(MOST_SHEETS as u64 + 1) as usize],
            Err(_) => {
                only.split(if only.contains(';') { ';' } else { ',' }).filter_map(tidy).collect()
            }
        };
    }
    match names.len() {
        0 => Err(Error::input("the class is empty; give a name a line, or a number of sheets")),
        1..=MOST_SHEETS => Ok(names),
        _ => Err(Error::input(format!(
            "a print has up to {MOST_SHEETS} sheets; print the class in parts"
        ))),
    }
}
