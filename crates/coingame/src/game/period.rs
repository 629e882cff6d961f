//! The least cycle of a game.

use super::Game;
use super::choice::{Choice, Need};
use crate::formula::Rule;
use crate::meter::Meter;
use crate::{Count, Error, ErrorKind, Method, Result, Sequence, cycle, textbook};
use dashu_int::UBig;

/// The least period p and the least preperiod q with f(n + p) = f(n) for all n >= q.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    preperiod: Count,
    period: Count,
}

impl Cycle {
    /// The cycle of a game from that of its normal play with the moves divided by `scale`.
    ///
    /// Misère outcomes are the normal ones moved up by `shift`, the smallest move, behind that many
    /// wins. A cycle that starts at 0 ends in that many wins, so it still starts at 0.
    pub(crate) fn new(preperiod: u128, period: u64, scale: u64, shift: u64) -> Self {
        let shift = if preperiod == 0 { 0 } else { shift };
        Self {
            preperiod: Count(UBig::from(preperiod) * scale + shift),
            period: Count(UBig::from(period) * scale),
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
        let largest = self.moves.largest();
        if largest.is_none() && Rule::find(&self.moves, u64::MAX, 1, self.ending).is_none() {
            return Err(self.no_cycle(
                "no cycle is known for",
                "the set is infinite, so no repeat proves one",
            ));
        }
        let choice = self.choose(Need { last: u64::MAX, rows: 1, sequence })?;
        let meter = &mut Meter::new(&self.limits, choice.method());
        let found = match (choice, largest) {
            (Choice::Formula { rule, scale }, _) => {
                let grows = || {
                    self.no_cycle(
                        "there is no cycle of Grundy values for",
                        "they grow without bound",
                    )
                };
                let (preperiod, period) = rule.cycle(sequence).ok_or_else(grows)?;
                return Ok(Cycle::new(preperiod, period, scale, shift));
            }
            (_, None) => {
                let message = format!(
                    "only the {} method finds the cycle of an infinite set",
                    Method::Formula
                );
                return Err(Error::input(message));
            }
            (Choice::Sieve { scale }, _) => {
                let moves = self.scaled_moves(u64::MAX, scale, meter)?;
                cycle::least(&moves, sequence, meter)
                    .map(|(q, p)| Cycle::new(q.into(), p, scale, shift))
            }
            (Choice::Textbook(_), Some(largest)) => {
                let mut lookup = textbook::lookup(&self.moves, sequence, self.ending, None, meter)?;
                textbook::cycle(&mut *lookup, largest, meter)
                    .map(|(q, p)| Cycle::new(q.into(), p, 1, 0))
            }
        };
        found.map_err(|error| Error::new(error.kind(), format!("no period is proved: {error}")))
    }

    fn no_cycle(&self, verdict: &str, reason: &str) -> Error {
        let message =
            format!("{verdict} {}: {reason}; a table gives the values up to any pile", self.moves);
        Error::new(ErrorKind::NoCycle, message)
    }
}
