//! A chosen method at work on one sequence, behind the same few calls.

use super::Game;
use super::choice::{Choice, Need};
use crate::cycle::Cursor;
use crate::formula::Rule;
use crate::meter::Meter;
use crate::moves::Set;
use crate::number::clamped;
use crate::textbook::{self, Lookup};
use crate::{Error, ErrorKind, Result, Sequence};
use dashu_int::{UBig, ops::DivRem};
use std::{borrow::Cow, ops::RangeInclusive};

/// A value is 0 exactly for a loss. Piles are asked for in rising order, except that the options of
/// the furthest pile may be asked for if the engine was built with `options`.
pub(super) struct Engine {
    pub source: Source,
    pub sequence: Sequence,
    /// Rules and the sieve only know normal play: see `Moves::misere_shift`.
    pub shift: u64,
    pub scale: u64,
    pub meter: Meter,
}

pub(super) enum Source {
    Formula(Rule),
    Sieve(Box<Cursor>),
    Textbook(Box<dyn Lookup>),
}

impl Game {
    /// An engine for reading all of `piles`. It can reach smaller ones too.
    pub(super) fn engine(
        &self,
        sequence: Sequence,
        piles: RangeInclusive<&UBig>,
        options: bool,
    ) -> Result<Engine> {
        let (first, last) = piles.into_inner();
        let small_last = clamped(last);
        let choice = self.choose(Need { first: clamped(first), last: small_last, sequence })?;
        let mut meter = Meter::new(&self.limits, choice.method());
        let shift = self.moves.misere_shift(self.ending, sequence);
        let (source, shift, scale) = match choice {
            Choice::Formula { rule, scale } => (Source::Formula(rule), shift, scale),
            Choice::Sieve { set, scale } => {
                let moves = scaled_moves(set, small_last, scale, &mut meter)?;
                let last = clamped(&(last / scale));
                meter.aim_at(last);
                let cursor = Cursor::new(moves, sequence, last, options, &mut meter)?;
                (Source::Sieve(Box::new(cursor)), shift, scale)
            }
            Choice::Textbook(method) if small_last == u64::MAX => {
                let message = format!(
                    "the {method} method only reaches piles below 2^64 - 1; use the auto method"
                );
                return Err(Error::new(ErrorKind::TooLarge, message));
            }
            Choice::Textbook(_) => {
                let lookup = textbook::lookup(
                    &self.moves,
                    sequence,
                    self.ending,
                    Some(small_last),
                    &mut meter,
                )?;
                (Source::Textbook(lookup), 0, 1)
            }
        };
        Ok(Engine { source, sequence, shift, scale, meter })
    }
}

/// The moves for the sieve. What cannot fit is refused before any is listed.
pub(super) fn scaled_moves(
    set: &Set,
    last: u64,
    scale: u64,
    meter: &mut Meter,
) -> Result<Vec<u64>> {
    let (list, plane) = (set.count_up_to(last), set.reach(last) / scale / 8);
    meter.room.expect(16 * u128::from(list) + u128::from(plane))?;
    let mut moves = set.list_up_to(last, &mut meter.room)?;
    if scale > 1 {
        moves.iter_mut().for_each(|m| *m /= scale);
    }
    Ok(moves)
}

impl Engine {
    #[inline(always)]
    pub fn value(&mut self, pile: &UBig) -> Result<UBig> {
        let mut pile = Cow::Borrowed(pile);
        if self.shift > 0 {
            if clamped(&pile) < self.shift {
                return Ok(UBig::ONE);
            }
            *pile.to_mut() -= self.shift;
        }
        if self.scale > 1 {
            *pile.to_mut() /= self.scale;
        }
        self.inner_value(&pile)
    }

    #[inline(always)]
    fn inner_value(&mut self, pile: &UBig) -> Result<UBig> {
        Ok(match &mut self.source {
            Source::Formula(rule) => {
                self.meter.count_step();
                match self.sequence {
                    Sequence::Outcome => u8::from(!rule.loses(pile)).into(),
                    Sequence::Grundy => rule.grundy(pile),
                }
            }
            Source::Sieve(cursor) => {
                let place = cursor.seek(pile, &mut self.meter)?;
                cursor.history().value(place).into()
            }
            Source::Textbook(lookup) => lookup.value(clamped(pile), &mut self.meter)?.into(),
        })
    }

    /// How many piles of `from..=to` lose.
    pub fn count_losing(&mut self, from: &UBig, to: &UBig) -> Result<UBig> {
        if let Source::Textbook(lookup) = &mut self.source {
            let mut losing = 0u64;
            for pile in clamped(from)..=clamped(to) {
                losing += u64::from(lookup.value(pile, &mut self.meter)? == 0);
            }
            return Ok(losing.into());
        }
        let before = self.losing_below(from)?;
        Ok(self.losing_below(to)? + u8::from(self.value(to)?.is_zero()) - before)
    }

    fn losing_below(&mut self, pile: &UBig) -> Result<UBig> {
        if clamped(pile) <= self.shift {
            return Ok(UBig::ZERO);
        }
        let (whole, part) = (pile - self.shift).div_rem(self.scale);
        let below = match &mut self.source {
            Source::Formula(rule) => rule.losing_below(&whole),
            Source::Sieve(cursor) => cursor.losing_below(&whole, &mut self.meter)?,
            Source::Textbook(_) => unreachable!("the textbook methods count pile by pile"),
        };
        let part = if self.inner_value(&whole)?.is_zero() { part } else { 0 };
        Ok(below * self.scale + part)
    }
}
