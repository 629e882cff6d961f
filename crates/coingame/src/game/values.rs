//! The values of the piles of some positions, from one pass of an engine.

use super::engine::{Engine, Source};
use super::{Game, takes};
use crate::number::clamped;
use crate::{Pile, Result, Sequence};
use dashu_int::{UBig, ops::BitTest};
use std::collections::BTreeMap;

/// Sorting a pile into the map costs as much as reading this many values in a row.
const READS_PER_PILE: u64 = 8;
/// About how long it takes to read the value that a move leaves, and how much each 64 bits of the
/// pile add to that.
const SECONDS_A_READ: f64 = 3e-8;
const SECONDS_A_WORD: f64 = 3e-9;

pub(super) struct Values<'a> {
    pub engine: Engine,
    store: Store<'a>,
}

enum Store<'a> {
    /// A rule can be asked in any order.
    None,
    /// The value of every pile from 0, for many small piles.
    All(Vec<u32>),
    Each(BTreeMap<&'a UBig, Surroundings>),
}

/// The value of a pile, and each move from it with the value that it leaves.
struct Surroundings {
    value: UBig,
    options: Vec<(u64, u32)>,
}

impl Game {
    /// With `options`, the result can also find moves.
    pub(super) fn values<'a>(
        &self,
        positions: &'a [impl AsRef<[Pile]>],
        sequence: Sequence,
        options: bool,
    ) -> Result<Values<'a>> {
        let piles = || positions.iter().flat_map(AsRef::as_ref).map(|pile| &pile.0);
        let last = piles().max().cloned().unwrap_or_default();
        let mut engine = self.engine(sequence, &last..=&last, options)?;
        let store = match engine.source {
            Source::Formula(_) | Source::Listed(_) | Source::Terms(_) => Store::None,
            Source::Sieve(_)
                if !options && clamped(&last) / READS_PER_PILE < piles().count() as u64 =>
            {
                let mut all = engine.meter.room.filled(0, clamped(&last) + 1)?;
                for (pile, value) in all.iter_mut().enumerate() {
                    *value = clamped(&engine.value(&pile.into())?) as u32;
                }
                Store::All(all)
            }
            _ => {
                let mut piles: Vec<_> = piles().collect();
                piles.sort_unstable();
                piles.dedup();
                if options {
                    let words = last.bit_len().div_ceil(64) as f64;
                    let reads = piles.len() as f64 * self.moves.count_up_to(clamped(&last)) as f64;
                    engine.meter.expect_chore(reads * (SECONDS_A_READ + words * SECONDS_A_WORD))?;
                }
                let entry = |pile| Ok((pile, self.surroundings(pile, &mut engine, options)?));
                Store::Each(piles.into_iter().map(entry).collect::<Result<_>>()?)
            }
        };
        Ok(Values { engine, store })
    }

    fn surroundings(
        &self,
        pile: &UBig,
        engine: &mut Engine,
        options: bool,
    ) -> Result<Surroundings> {
        let mut around = Surroundings { value: engine.value(pile)?, options: Vec::new() };
        // Among outcomes, only a move from a win to a loss is ever asked for.
        let outcomes = engine.sequence == Sequence::Outcome;
        if options && !(outcomes && around.value.is_zero()) {
            for take in self.moves.legal(pile) {
                let value = clamped(&engine.value(&(pile - &take))?) as u32;
                if value == 0 || !outcomes {
                    engine.meter.room.push(&mut around.options, (clamped(&take), value))?;
                }
            }
        }
        Ok(around)
    }
}

impl Values<'_> {
    /// `pile` is in one of the positions.
    #[inline]
    pub fn of(&mut self, pile: &Pile) -> Result<UBig> {
        match &self.store {
            Store::None => self.engine.value(&pile.0),
            Store::All(values) => Ok(values[clamped(&pile.0) as usize].into()),
            Store::Each(known) => Ok(known[&pile.0].value.clone()),
        }
    }

    /// The amounts that take `pile` to the value `target`, rising.
    pub fn takes<'a>(
        &'a mut self,
        game: &'a Game,
        pile: &'a UBig,
        target: UBig,
    ) -> Box<dyn Iterator<Item = UBig> + 'a> {
        let Self { engine, store } = self;
        if let Store::Each(known) = store {
            let wanted =
                known[pile].options.iter().filter(move |&&(_, value)| target == value.into());
            return Box::new(wanted.map(|&(take, _)| take.into()));
        }
        let candidates = takes::candidates(&game.moves, pile, &target, engine);
        Box::new(
            candidates.filter(move |take| {
                engine.value(&(pile - take)).is_ok_and(|value| value == target)
            }),
        )
    }
}
