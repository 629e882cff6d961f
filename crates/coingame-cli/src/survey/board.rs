//! The longest games so far.

use coingame::Pile;
use std::{cmp::Reverse, collections::BTreeMap};

/// Rows from the longest down; of equal ones, the earlier game comes first.
pub struct Board {
    size: usize,
    rows: BTreeMap<(Reverse<Pile>, u64), String>,
}

impl Board {
    pub fn new(size: u32) -> Self {
        Self { size: size as usize, rows: BTreeMap::new() }
    }

    pub fn offer(&mut self, length: Pile, game: u64, line: String) {
        self.rows.insert((Reverse(length), game), line);
        if self.rows.len() > self.size {
            self.rows.pop_last();
        }
    }

    /// A game that is shorter than this has no place here.
    pub fn floor(&self) -> u64 {
        let last = self.rows.last_key_value().filter(|_| self.rows.len() == self.size);
        last.map_or(0, |((Reverse(length), _), _)| length.to_u64().unwrap_or(u64::MAX))
    }

    /// Each row with the number of its game.
    pub fn rows(&self) -> impl Iterator<Item = (u64, &str)> {
        self.rows.iter().map(|((_, game), line)| (*game, line.as_str()))
    }
}
