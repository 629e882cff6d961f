//! Subtraction games: the same amounts may be taken from every pile that has them.

use super::model::{
    Amounts, Description, Goal, Known, MoveIter, PileValues, Ruleset, TakeAway, ValueSource,
};
use crate::Ending;
use crate::number::clamped;
use crate::set::{Named, Set, up_to};
use dashu_int::UBig;
use std::iter::successors;

impl Ruleset for Set {
    fn description(&self) -> Description {
        let note = matches!(self, Self::Named(Named::Fibonacci)).then_some(
            "Here every take is a Fibonacci number. Fibonacci Nim, where a take may be up to twice the \
             last, is another game: fibonacci-nim.",
        );
        Description { note, ..Description::BY_MOVES }
    }

    fn rules_in_words(&self) -> Option<String> {
        None
    }

    fn take_away(&self) -> Option<&dyn TakeAway> {
        Some(self)
    }

    /// Grundy values decide misère play too (Ferguson, 1974).
    fn known(&self, _: Ending) -> Known<'_> {
        Known::Values(ValueSource::Amounts(self))
    }

    fn moves_to_value<'a>(&'a self, goal: Goal<'a>) -> MoveIter<'a> {
        let pile = goal.pile();
        let few = candidates(self, pile, &goal.target, goal.values);
        goal.among(few.unwrap_or_else(|| self.amounts_from(pile)))
    }
}

impl TakeAway for Set {
    fn amounts_from<'a>(&'a self, pile: &'a UBig) -> Amounts<'a> {
        Box::new(self.amounts().take_while(move |take| take <= pile))
    }

    fn amount_in_words(&self) -> Option<String> {
        let Self::Named(named) = self else { return None };
        let kind = match named {
            Named::Any => return Some("any positive number of coins".into()),
            Named::Squares => "a positive square",
            Named::Cubes => "a positive cube",
            Named::Triangular => r"a triangular number ($1, 3, 6, \ldots$)",
            Named::Primes => "a prime",
            Named::Fibonacci => r"a Fibonacci number ($1, 2, 3, 5, \ldots$)",
            Named::Factorials => r"a factorial ($1, 2, 6, \ldots$)",
            Named::Powers(base) => &format!("$1$ or a power of ${base}$"),
        };
        Some(format!("a number of coins that is {kind}"))
    }

    fn allows(&self, _: &UBig, take: &UBig) -> bool {
        self.contains(take)
    }

    fn most_moves(&self, last: u64) -> u64 {
        self.count_up_to(last)
    }
}

/// A few rising amounts among which are all the moves from `pile` to the value `target`, so that a huge
/// set need not be tried move by move. `None` for a set that has no such shortcut.
fn candidates<'a>(
    set: &Set,
    pile: &'a UBig,
    target: &UBig,
    values: &mut dyn PileValues,
) -> Option<Amounts<'a>> {
    Some(match set {
        Set::Finite(spans) if up_to(spans, clamped(pile)).count() == 1 => {
            let (low, high) = (spans[0].low, set.reach(clamped(pile)));
            // Under misère play the losing piles are those of value 1.
            let value = if values.shift() > 0 { 1 } else { clamped(target) };
            Box::new(in_range(low, high, pile, value).map(UBig::from))
        }
        Set::Named(Named::Any) => {
            let rest = target + values.shift();
            Box::new((rest < *pile).then(|| pile - rest).into_iter())
        }
        // Even powers all leave one value and odd powers another, so the first two decide.
        Set::Named(Named::Powers(base)) => {
            let mut works = |take: u64| {
                *pile >= take.into()
                    && values.value(&(pile - take)).is_ok_and(|value| value == *target)
            };
            let (first, factor) = match (works(1), works(*base)) {
                (true, true) => (1, UBig::from(*base)),
                (true, false) => (1, UBig::from(*base).pow(2)),
                (false, true) => (*base, UBig::from(*base).pow(2)),
                (false, false) => return Some(Box::new(std::iter::empty())),
            };
            let powers = successors(Some(UBig::from(first)), move |power| Some(power * &factor));
            Box::new(powers.take_while(move |power| power <= pile))
        }
        Set::AllBut(_) => {
            let (set, shift) = (set.clone(), values.shift());
            let left =
                values.series()?.piles_with(target).into_iter().map(move |left| left + shift);
            let takes = left.filter(move |left| left < pile).map(move |left| pile - left);
            Box::new(takes.filter(move |take| set.contains(take)))
        }
        _ => return None,
    })
}

/// The moves of `low..=high` that leave a pile with (n mod (low + high)) / low = `value`.
fn in_range(low: u64, high: u64, pile: &UBig, value: u64) -> impl Iterator<Item = u64> + use<> {
    let [low, high, here, value] = [low, high, pile % (low + high), value].map(i128::from);
    let period = low + high;
    let first = value.saturating_mul(low).min(period);
    let last = (first + low).min(period) - 1;
    // A move leaves a residue of first..=last in this period or in the one before.
    let tops = [here, here + period].into_iter();
    tops.flat_map(move |top| (top - last).max(low)..=(top - first).min(high))
        .map(|take| take as u64)
}
