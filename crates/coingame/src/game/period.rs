//! The least cycle of a game.

use super::Game;
use super::choice::{Choice, Need};
use super::engine::{Source, scaled_moves};
use super::listed::Loan;
use crate::meter::Meter;
use crate::moves::Ruleset;
use crate::{Count, Error, ErrorKind, Method, Pile, Result, Sequence, cycle, textbook};
use dashu_int::UBig;

/// The least period p and the least preperiod q with f(n + p) = f(n) for all n >= q. For
/// the Grundy values of an all-but set it is f(n + p) = f(n) + s, with a [`saltus`](Self::saltus).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    preperiod: Count,
    period: Count,
    saltus: Count,
}

impl Cycle {
    /// The preperiod and the period, if each fits a word.
    #[doc(hidden)]
    pub fn small_lengths(&self) -> Option<(u64, u64)> {
        self.preperiod().to_u64().zip(self.period().to_u64())
    }

    /// The cycle of a game from that of its normal play with the moves divided by `scale`.
    ///
    /// Misère outcomes are the normal ones moved up by `shift`, the smallest move, behind that many
    /// wins. A cycle that starts at 0 ends in that many wins, so it still starts at 0.
    pub(crate) fn new(preperiod: u128, period: u128, scale: u64, shift: u64) -> Self {
        let shift = if preperiod == 0 { 0 } else { shift };
        Self {
            preperiod: Count(UBig::from(preperiod) * scale + shift),
            period: Count(UBig::from(period) * scale),
            saltus: Count::default(),
        }
    }

    /// How many piles come before the repeating part.
    pub fn preperiod(&self) -> &Count {
        &self.preperiod
    }

    /// The length of the repeating part.
    pub fn period(&self) -> &Count {
        &self.period
    }

    /// What each period adds to the values: 0, except for the Grundy values of an all-but set.
    pub fn saltus(&self) -> &Count {
        &self.saltus
    }

    /// The least pile from which the values go on exactly as they do from `pile`, but for a saltus.
    pub fn twin(&self, pile: &Pile) -> Pile {
        let (start, period) = (&self.preperiod.0, &self.period.0);
        if pile.0 < *start { pile.clone() } else { Pile(start + (&pile.0 - start) % period) }
    }

    /// The cycle that a saved row states.
    #[doc(hidden)]
    pub fn stated(preperiod: Pile, period: Pile) -> Option<Self> {
        (!period.is_zero()).then_some(Self {
            preperiod: Count(preperiod.0),
            period: Count(period.0),
            saltus: Count::default(),
        })
    }
}

impl Game {
    /// The least cycle of `sequence`, from a rule or proved by a window of values that repeats.
    ///
    /// O(1) with a rule. Otherwise O(k(q + p) / 64) time, and memory for at most about thirty
    /// windows of the largest move, however long the period is.
    ///
    /// ```
    /// use coingame::{Game, Sequence};
    ///
    /// let cycle = Game::coin(6, 9)?.cycle(Sequence::Outcome)?;
    /// assert_eq!((cycle.preperiod().to_u64(), cycle.period().to_u64()), (Some(10), Some(5)));
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::Budget`] if no period is proved within the budget, and
    /// [`ErrorKind::NoCycle`] for an infinite set that has none, or none that is known.
    pub fn cycle(&self, sequence: Sequence) -> Result<Cycle> {
        let shift = self.moves.misere_shift(self.ending, sequence);
        if let Some((mut loan, mut meter)) = self.series_for_cycle(sequence)? {
            loan.series().prove(&mut meter)?;
            let lap = loan.series().lap_of(sequence).expect("it was just proved");
            let cycle = Cycle::new(lap.start.into(), lap.period.into(), 1, shift);
            return Ok(Cycle { saltus: lap.saltus.into(), ..cycle });
        }
        let choice = self.choose_for_cycle(sequence)?;
        let meter = &mut Meter::new(&self.limits, choice.method());
        let found = match (choice, self.moves.largest()) {
            (Choice::Formula { rule, scale }, _) => {
                let verdict = "there is no cycle of Grundy values for";
                let grows = || self.no_cycle(verdict, "they grow without bound");
                let (preperiod, period) = rule.cycle(sequence).ok_or_else(grows)?;
                return Ok(Cycle::new(preperiod, period, scale, shift));
            }
            (_, None) => {
                return Err(Error::input(
                    "only the formula method finds the cycle of an infinite set",
                ));
            }
            (Choice::Sieve { set, scale }, _) => {
                let moves = scaled_moves(set, u64::MAX, scale, meter)?;
                cycle::least(&moves, sequence, meter)
                    .map(|(q, p)| Cycle::new(q.into(), p.into(), scale, shift))
            }
            (Choice::Textbook(_), Some(largest)) => {
                let mut lookup = textbook::lookup(&self.moves, sequence, self.ending, None, meter)?;
                textbook::cycle(&mut *lookup, largest, meter)
                    .map(|(q, p)| Cycle::new(q.into(), p.into(), 1, 0))
            }
        };
        found.map_err(|error| error.within("no period is proved"))
    }

    /// The method with which [`cycle`](Self::cycle) works; never [`Method::Auto`]. O(k).
    ///
    /// # Errors
    /// If no method, or not the chosen one, can find a cycle of this game.
    pub fn cycle_method(&self, sequence: Sequence) -> Result<Method> {
        match self.series_for_cycle(sequence)? {
            Some((_, meter)) => Ok(meter.method()),
            None => self.choose_for_cycle(sequence).map(Choice::method),
        }
    }

    fn series_for_cycle(&self, sequence: Sequence) -> Result<Option<(Box<Loan>, Meter)>> {
        let is_unequal =
            matches!(self.ruleset(), Some(Ruleset::Splitting(code)) if code.is_unequal);
        let (verdict, reason) = match self.own_source(sequence, &UBig::ZERO)? {
            None => return Ok(None),
            Some(_) if is_unequal => ("no cycle is known for", "no theorem can prove one"),
            Some((Source::Listed(loan), meter)) => return Ok(Some((loan, meter))),
            Some((Source::Terms(_), _)) => ("there is no cycle for", "its losing piles thin out"),
            Some(_) => ("no cycle is known for misère", "no theorem here can prove one"),
        };
        Err(self.no_cycle(verdict, reason))
    }

    fn choose_for_cycle(&self, sequence: Sequence) -> Result<Choice<'_>> {
        if self.moves.largest().is_none() && self.formula(u64::MAX).is_none() {
            let reason = "the set is infinite, so no repeat proves one";
            return Err(self.no_cycle("no cycle is known for", reason));
        }
        self.choose(Need { first: u64::MAX, last: u64::MAX, sequence })
    }

    fn no_cycle(&self, verdict: &str, reason: &str) -> Error {
        let message =
            format!("{verdict} {}: {reason}; a table gives the values up to any pile", self.moves);
        Error::new(ErrorKind::NoCycle, message)
    }
}
