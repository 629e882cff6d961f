//! A chosen method at work on one sequence, behind the same few calls.

use super::Game;
use super::choice::{Choice, Need};
use super::listed::Loan;
use super::tree::Tree;
use crate::cycle::Cursor;
use crate::family::Terms;
use crate::formula::Rule;
use crate::meter::Meter;
use crate::moves::{Ruleset, Set};
use crate::number::clamped;
use crate::series::Series;
use crate::textbook::{self, Lookup};
use crate::{Ending, Error, ErrorKind, Method, Pile, Result, Sequence};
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
    Listed(Box<Loan>),
    /// The first move of `times-last:K`: just 0 and its terms lose.
    Terms(Terms),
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
        let shift = self.moves.misere_shift(self.ending, sequence);
        if let Some((source, mut meter)) = self.own_source(sequence, last)? {
            meter.aim_at(small_last);
            return Ok(Engine { source, sequence, shift, scale: 1, meter });
        }
        let choice = self.choose(Need { first: clamped(first), last: small_last, sequence })?;
        let mut meter = Meter::new(&self.limits, choice.method());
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

    /// For the games that neither a formula for a set nor the sieve serves.
    pub(super) fn own_source(
        &self,
        sequence: Sequence,
        last: &UBig,
    ) -> Result<Option<(Source, Meter)>> {
        let listed = |(loan, meter)| Some((Source::Listed(Box::new(loan)), meter));
        let Some(ruleset) = self.ruleset() else {
            let own = self
                .moves
                .excluded()
                .zip(self.shelf.as_ref())
                .filter(|_| self.method == Method::Auto);
            let Some((excluded, shelf)) = own else { return Ok(None) };
            return shelf.lend(|| Series::of_all_but(excluded.into()), &self.limits).map(listed);
        };
        let reason = match (ruleset, sequence, self.ending) {
            (Ruleset::Wythoff | Ruleset::Staircase, ..) => {
                "its piles are not played apart, so none has a value of its own"
            }
            (Ruleset::TimesLast { .. }, Sequence::Grundy, _) => {
                "a pile's options depend on the last move, so it has no Grundy value of its own"
            }
            (Ruleset::TimesLast { limit: Some(_), .. }, ..) => {
                "a list of piles is of first moves, which have no limit"
            }
            (Ruleset::Splitting(code), Sequence::Grundy, _)
            | (Ruleset::Splitting(code), _, Ending::Normal) => {
                return self.cut_values(code).map(listed);
            }
            (Ruleset::TimesLast { factor, .. }, _, Ending::Normal) => {
                self.insist_on(Method::Formula)?;
                return Ok(Some((
                    Source::Terms(Terms::new(*factor)),
                    Meter::new(&self.limits, Method::Formula),
                )));
            }
            (_, Sequence::Outcome, Ending::Misere) => {
                self.insist_on(Method::Memo)?;
                let mut meter = Meter::new(&self.limits, Method::Memo);
                let tree = Tree::new(ruleset, &[Pile(last.clone())], &mut meter)?;
                return Ok(Some((Source::Textbook(Box::new(tree)), meter)));
            }
        };
        Err(Error::input(format!("in {ruleset} {reason}; ask who wins a position")))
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
            Source::Listed(loan) => {
                loan.series().reach(clamped(pile), &mut self.meter)?;
                let value = loan.series().value(pile);
                if self.sequence == Sequence::Outcome { value.min(UBig::ONE) } else { value }
            }
            Source::Terms(terms) => {
                u8::from(terms.up_to(pile, &mut self.meter)?.last().is_some_and(|it| it != pile))
                    .into()
            }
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
            Source::Listed(loan) => {
                loan.series().reach(clamped(&whole), &mut self.meter)?;
                loan.series().losing_below(&whole)
            }
            Source::Terms(terms) => {
                (1 + terms.up_to(&(&whole - 1u8), &mut self.meter)?.len()).into()
            }
            Source::Textbook(_) => unreachable!("the textbook methods count pile by pile"),
        };
        let part = if self.inner_value(&whole)?.is_zero() { part } else { 0 };
        Ok(below * self.scale + part)
    }
}
