//! The one place that picks a method.

use super::Game;
use crate::formula::Rule;
use crate::{Error, Method, Result, Sequence};

/// Up to this many look-ups, the table is done before the sieve is set up.
const TINY: u64 = 400;
/// Many moves make many Grundy values, and the sieve does at least 4,096 piles for each. With more
/// moves than this, below this pile, the table is quicker.
const CROWDED: (u64, u64) = (100, 820);
/// A rule takes as long for one pile as the sieve for several hundred.
const SIEVED_PER_ROW: u64 = 128;

/// What a question needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Need {
    /// The largest pile, or `u64::MAX` for any larger one and for a cycle.
    pub last: u64,
    /// How many consecutive piles will be read.
    pub rows: u64,
    pub sequence: Sequence,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    /// Pile n is pile n / `scale` of the game whose moves are divided by `scale`.
    Formula {
        rule: Rule,
        scale: u64,
    },
    Sieve {
        scale: u64,
    },
    Textbook(Method),
}

impl Choice {
    pub fn method(self) -> Method {
        match self {
            Self::Formula { .. } => Method::Formula,
            Self::Sieve { .. } => Method::Sieve,
            Self::Textbook(method) => method,
        }
    }
}

impl Game {
    pub(super) fn choose(&self, Need { last, rows, sequence }: Need) -> Result<Choice> {
        let moves = &self.moves;
        match self.method {
            Method::Auto | Method::Formula => {}
            Method::Sieve if moves.is_subtraction() => return Ok(Choice::Sieve { scale: 1 }),
            Method::Sieve => {
                return Err(Error::input(
                    "the sieve needs a fixed set of moves; for divisors use the formula method",
                ));
            }
            textbook => return Ok(Choice::Textbook(textbook)),
        }
        // Moves that are larger than every pile do not matter, and what is left may have a rule.
        let bound = last.max(moves.smallest());
        let scale = moves.divisor(bound);
        let formula = Rule::find(moves, bound, scale, self.ending)
            .map(|rule| Choice::Formula { rule, scale });
        if self.method == Method::Formula {
            let remedy = "no constant-time rule is known for these moves; use the auto method";
            return formula.ok_or_else(|| Error::input(remedy));
        }
        let long_table = rows > TINY
            && last / SIEVED_PER_ROW <= rows
            && moves.spans().is_some()
            && moves.count_up_to(last) <= 16
            && moves.reach(last) <= self.limits.max_memory().saturating_sub(1 << 20).min(1 << 24);
        let count = moves.count_up_to(last);
        let crowded = sequence == Sequence::Grundy && count > CROWDED.0 && last < CROWDED.1;
        Ok(match formula {
            _ if long_table => Choice::Sieve { scale: 1 },
            Some(formula) => formula,
            None if crowded || last.saturating_mul(count) <= TINY => {
                Choice::Textbook(Method::Table)
            }
            None => Choice::Sieve { scale },
        })
    }
}
