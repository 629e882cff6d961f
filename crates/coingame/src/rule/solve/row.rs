//! Lists the options of many positions at a time, where each has only a few.
//!
//! A *row* is some positions of the grid that differ only in their last number. That number becomes the variable of
//! the [`columns`](super::columns), and the loops of a clause run outside them. So the cost of interpreting a
//! clause is shared by the whole row. A position with many options is left to the usual way, which shares that
//! cost among its options.

use super::columns::{CHUNK, Columns};
use super::seen::{LEAST_BOUND, Wanted};
use super::store::{Cell, Store};
use crate::meter::Meter;
use crate::rule::clause::Clause;
use crate::rule::scope::Scope;
use crate::rule::tree::{Entry, Expression, Field, Qualifier, Slot, Source};
use crate::rule::{Number, Rule};
use crate::{Ending, Result};

/// The most options of a position in a row.
const MOST_OPTIONS: usize = LEAST_BOUND - 1;
/// The count of a position that is left to the usual way.
const TOO_MANY: u8 = u8::MAX;
/// A shorter row is not worth setting up.
const SHORTEST: usize = 16;
/// The most turns of all loops together, for one row.
const MOST_TURNS: usize = 256;
/// The most positions of a row. As it is no power of two, the options of one position do not compete for one set
/// of the cache.
const LONGEST: usize = CHUNK - 16;
const STEPS_A_POSITION: u64 = 10;

/// The last number of a position, and the value at which a loop ends for it.
type LoopEnd = (Number, Number);

#[derive(Debug)]
pub(super) struct Row {
    columns: Columns,
    scope: Scope,
    /// The cell of the first position, and its last number.
    start: usize,
    first: Number,
    /// For each position, how many options it has.
    counts: Vec<u8>,
    /// The cell of the first option of each position, then that of the second, and so on.
    options: Vec<[u32; LONGEST]>,
    /// The size of the grid that those cells are of.
    grid: usize,
    turns_left: usize,
}

impl Row {
    pub fn new(rule: &Rule) -> Self {
        let (columns, counts, options) = Default::default();
        let scope = Scope::new(rule.slots);
        Self { columns, scope, start: 0, first: 0, counts, options, grid: 0, turns_left: 0 }
    }

    /// Solves `position` and those after it in its row, up to the first that it cannot. Returns how many are solved.
    pub fn solve(
        &mut self,
        rule: &Rule,
        position: &[Number],
        wanted: Wanted,
        store: &mut Store,
        meter: &mut Meter,
    ) -> Result<usize> {
        let Some(index) = store.index(position) else { return Ok(0) };
        let known = self.start..self.start + self.counts.len();
        if self.grid != store.cells.len() || !known.contains(&index) {
            self.list(rule, position, index, store, meter)?;
        }
        let skipped = index - self.start;
        let (counts, options) = (&self.counts[skipped..], &self.options[..]);
        if counts[0] == TOO_MANY {
            return Ok(0);
        }
        let solved = store.set_along(position, counts.len(), |offset, cells| {
            let options = options.get(..counts[offset].into())?;
            let (mut all, mut seen) = (Cell::SOLVED, 0u64);
            for option in options {
                let cell = cells[option[skipped + offset] as usize];
                (all, seen) = (all & cell, seen | 1 << (cell & Cell::VALUE).min(63));
            }
            (all != 0).then(|| match wanted {
                Wanted::Grundy => seen.trailing_ones(),
                Wanted::Outcome(ending) => {
                    (seen & 1 == 1 || (seen == 0 && ending == Ending::Misere)).into()
                }
            })
        });
        meter.charge(STEPS_A_POSITION * solved as u64).map(|()| solved)
    }

    fn list(
        &mut self,
        rule: &Rule,
        position: &[Number],
        index: usize,
        store: &Store,
        meter: &mut Meter,
    ) -> Result<()> {
        let last = position.len() - 1;
        let len = LONGEST.min(store.sides[last] - position[last] as usize);
        (self.start, self.first, self.grid) = (index, position[last], store.cells.len());
        self.counts.clear();
        self.counts.resize(len, 0);
        self.options.resize(MOST_OPTIONS, [0; LONGEST]);
        self.turns_left = MOST_TURNS;
        // Where order does not matter, the last number may be matched by either field of a pair.
        let fields = if rule.is_unordered { 0..=last } else { last..=last };
        let mut matches =
            rule.clauses.iter().flat_map(|it| fields.clone().map(move |field| (it, field)));
        let is_listed = len >= SHORTEST
            && (position.len() <= 2 || !rule.is_unordered)
            && matches.all(|(clause, field)| {
                self.add_clause(clause, field, position, store, meter).is_some()
            });
        if !is_listed {
            self.counts.fill(TOO_MANY);
        }
        meter.charge(self.columns.take_steps())
    }

    /// Adds the options of `clause`, whose pattern has the last number at `varying`. Here and below, `None` means
    /// that the row must be left to the usual way, which also reports any fault.
    fn add_clause(
        &mut self,
        clause: &Clause,
        varying: usize,
        position: &[Number],
        store: &Store,
        meter: &mut Meter,
    ) -> Option<()> {
        let Field::Name(slot) = clause.pattern[varying] else { return None };
        let fields = clause.pattern.iter().enumerate().filter(|(place, _)| *place != varying);
        for ((_, field), &number) in fields.zip(position) {
            match field {
                Field::Name(own) => self.scope.numbers[*own] = number,
                Field::Equal(Expression::Number(wanted)) if *wanted != number => return Some(()),
                Field::Equal(Expression::Number(_)) => {}
                _ => return None,
            }
        }
        self.columns.set_turns(self.first..self.first + self.counts.len() as Number);
        self.qualify(clause, 0, slot, store, meter)
    }

    /// Applies the qualifiers from `first` on to the positions that the columns have as their turns.
    fn qualify(
        &mut self,
        clause: &Clause,
        first: usize,
        slot: Slot,
        store: &Store,
        meter: &mut Meter,
    ) -> Option<()> {
        self.turns_left = self.turns_left.checked_sub(1)?;
        for (index, qualifier) in clause.qualifiers.iter().enumerate().skip(first) {
            let (own, sources) = match qualifier {
                Qualifier::For(own, sources) => (*own, sources),
                Qualifier::If(condition) => {
                    self.columns.keep_if(condition, slot, &mut self.scope)?;
                    continue;
                }
            };
            let lasts = self.columns.turns().to_vec();
            for source in sources {
                self.columns.set_turns(lasts.iter().copied());
                let (members, mut ends) = self.members(source, slot, meter)?;
                for member in members {
                    ends.retain(|&(_, end)| member <= end);
                    if ends.is_empty() {
                        break;
                    }
                    self.scope.numbers[own] = member;
                    self.columns.set_turns(ends.iter().map(|&(last, _)| last));
                    self.qualify(clause, index + 1, slot, store, meter)?;
                }
            }
            return Some(());
        }
        self.add_options(clause, slot, store)
    }

    /// The values that a loop's variable may take, rising, and where the loop ends for each position.
    fn members(
        &mut self,
        source: &Source,
        slot: Slot,
        meter: &mut Meter,
    ) -> Option<(Vec<Number>, Vec<LoopEnd>)> {
        let lasts = self.columns.turns().to_vec();
        match source {
            Source::Range(low, high) if !low.mentions(slot) && high.mentions(slot) => {
                let low = self.scope.number(low).ok()?;
                let members = low..low.checked_add(MOST_OPTIONS as Number)?;
                let highs = self.columns.numbers(high, slot, &mut self.scope)?;
                let mut ends = Vec::from_iter(lasts.into_iter().zip(highs));
                ends.retain(|&(last, end)| {
                    if end >= members.end {
                        self.counts[(last - self.first) as usize] = TOO_MANY;
                    }
                    end < members.end
                });
                Some((members.collect(), ends))
            }
            Source::One(_) | Source::Range(..) | Source::Listed(_) if !source.mentions(slot) => {
                let members = self.scope.members(source, Number::MAX, meter).ok()?;
                let count = members.as_ref().map_or(0, |it| it.count());
                let all = members.iter().flat_map(|it| (0..count).map(|index| it.get(index)));
                let ends = lasts.into_iter().map(|last| (last, Number::MAX));
                (count <= MOST_OPTIONS as u64).then(|| (all.collect(), ends.collect()))
            }
            _ => None,
        }
    }

    fn add_options(&mut self, clause: &Clause, slot: Slot, store: &Store) -> Option<()> {
        let [part] = &clause.parts[..] else { return None };
        if !part.qualifiers.is_empty() || part.entries.iter().any(|it| matches!(it, Entry::Rest(_)))
        {
            return None;
        }
        self.columns.find_cells(part.numbers(), slot, &mut self.scope, store)?;
        let (first, counts, options) = (self.first, &mut self.counts[..], &mut self.options[..]);
        let cells = self.columns.cells().first().map_or(&[][..], Vec::as_slice);
        for (last, &cell) in self.columns.turns().iter().zip(cells) {
            let offset = (last - first) as usize;
            let count = &mut counts[offset];
            match options.get_mut(usize::from(*count)) {
                Some(option) => (option[offset], *count) = (cell as u32, *count + 1),
                None => *count = TOO_MANY,
            }
        }
        Some(())
    }
}
