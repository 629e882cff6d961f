//! The one place that picks a method.

use super::Game;
use crate::formula::Rule;
use crate::moves::{Kind, Set};
use crate::{Error, Method, Result, Sequence};

/// Up to this many look-ups, the table is done before the sieve is set up.
const TINY: u64 = 400;
/// Many moves make many Grundy values, and the sieve does at least 4,096 piles for each. With more
/// moves than the first, below the second pile, the table is quicker.
const CROWDED_MOVES: u64 = 100;
const CROWDED_PILE: u64 = 820;

// A long table comes from the sieve even where there is a rule, as long as all of these hold.

/// A rule takes as long for one pile as the sieve for several hundred, so the sieve may pass this
/// many piles on its way for each that is read.
const SIEVED_PER_ROW: u64 = 128;
/// The sieve slows down with each move and a rule does not. Past this many the rule is as quick.
const SIEVED_MOVES: u64 = 16;
/// The sieve keeps a few bits for each coin of the largest move, and a rule none. Up to this move
/// they stay in the cache.
const SIEVED_REACH: u64 = 1 << 24;
/// The limits must be ample, so that the sieve never fails where the rule would answer: these bytes
/// for its fixed tables and a byte for each coin of the largest move; these steps for one chunk and
/// a few for each pile before the first.
const SIEVE_BYTES: u64 = 1 << 20;
const CHUNK_STEPS: u64 = 10_000_000;
const STEPS_A_PILE: u64 = 8;

/// What a question needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Need {
    /// The piles from `first` to `last` will all be read. Either is `u64::MAX` for any larger
    /// pile, and both are for a cycle.
    pub first: u64,
    pub last: u64,
    pub sequence: Sequence,
}

/// Where there is a `scale`, pile n is pile n / `scale` of the game whose moves are divided by it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Choice<'a> {
    Formula { rule: Rule, scale: u64 },
    Sieve { set: &'a Set, scale: u64 },
    Textbook(Method),
}

impl Choice<'_> {
    pub fn method(self) -> Method {
        match self {
            Self::Formula { .. } => Method::Formula,
            Self::Sieve { .. } => Method::Sieve,
            Self::Textbook(method) => method,
        }
    }
}

impl Game {
    pub(super) fn choose(&self, need: Need) -> Result<Choice<'_>> {
        match (&self.moves.0, self.method) {
            (Kind::Named(ruleset), _) => {
                Err(Error::input(format!("{ruleset} has methods of its own")))
            }
            (Kind::Subtraction(set), Method::Auto) => Ok(self.fastest(set, need)),
            (Kind::Subtraction(set), Method::Sieve) => Ok(Choice::Sieve { set, scale: 1 }),
            (Kind::Divisors, Method::Sieve) => Err(Error::input(
                "the sieve needs a fixed set of moves; for divisors use the formula method",
            )),
            (Kind::Divisors, Method::Auto) | (_, Method::Formula) => {
                let remedy = "no constant-time rule is known for these moves; use the auto method";
                self.formula(need.last).ok_or_else(|| Error::input(remedy))
            }
            (_, Method::Recursive | Method::Memo | Method::Table | Method::Window) => {
                Ok(Choice::Textbook(self.method))
            }
        }
    }

    /// The rule for the piles up to `last`, if there is one.
    pub(super) fn formula(&self, last: u64) -> Option<Choice<'_>> {
        match &self.moves.0 {
            Kind::Subtraction(set) => {
                // Moves that are larger than every pile do not matter, and the rest may have a rule.
                let bound = last.max(set.smallest());
                let scale = set.divisor(bound);
                Some(Choice::Formula { rule: Rule::find(set, bound, scale)?, scale })
            }
            Kind::Divisors => Some(Choice::Formula { rule: Rule::Divisors(self.ending), scale: 1 }),
            Kind::Named(_) => None,
        }
    }

    fn fastest<'a>(&'a self, set: &'a Set, need: Need) -> Choice<'a> {
        if self.is_long_table(set, need) {
            return Choice::Sieve { set, scale: 1 };
        }
        self.formula(need.last).unwrap_or_else(|| {
            let (last, count) = (need.last, set.count_up_to(need.last));
            let crowded =
                need.sequence == Sequence::Grundy && count > CROWDED_MOVES && last < CROWDED_PILE;
            if crowded || last.saturating_mul(count) <= TINY {
                return Choice::Textbook(Method::Table);
            }
            Choice::Sieve { set, scale: set.divisor(last) }
        })
    }

    fn is_long_table(&self, set: &Set, Need { first, last, .. }: Need) -> bool {
        let rows = (last - first).saturating_add(1);
        let room = self.limits.max_memory().saturating_sub(SIEVE_BYTES);
        let steps = self.limits.budget(Method::Sieve).checked_sub(CHUNK_STEPS);
        rows > TINY
            && last / SIEVED_PER_ROW <= rows
            && set.spans().is_some()
            && set.count_up_to(last) <= SIEVED_MOVES
            && set.reach(last) <= SIEVED_REACH.min(room)
            && steps.is_some_and(|steps| first <= steps / STEPS_A_PILE)
    }
}
