//! Finds the moves to a given value where a rule gives values, without trying a huge set one by one.

use super::engine::{Engine, Source};
use crate::moves::{Kind, Named, Set, up_to};
use crate::number::clamped;
use crate::{Moves, Sequence};
use dashu_int::UBig;
use std::iter::successors;

type Takes<'a> = Box<dyn Iterator<Item = UBig> + 'a>;

/// Rising amounts that include every move from `pile` to the value `target`, as far as those can be
/// listed, and few others. The caller still checks each.
pub(super) fn candidates<'a>(
    moves: &'a Moves,
    pile: &'a UBig,
    target: &UBig,
    engine: &mut Engine,
) -> Takes<'a> {
    let few = match &moves.0 {
        Kind::Subtraction(set) => in_set(set, pile, target, engine),
        Kind::Divisors if engine.sequence == Sequence::Grundy || clamped(pile) > 4 => {
            Some(among_divisors(moves, pile, target))
        }
        Kind::Divisors | Kind::Named(_) => None,
    };
    few.unwrap_or_else(|| moves.legal(pile))
}

/// `None` for a set that is best tried move by move.
fn in_set<'a>(set: &Set, pile: &'a UBig, target: &UBig, engine: &mut Engine) -> Option<Takes<'a>> {
    Some(match set {
        Set::Finite(spans) if up_to(spans, clamped(pile)).count() == 1 => {
            let (low, high) = (spans[0].low, set.reach(clamped(pile)));
            // Under misère play the losing piles are those of value 1.
            let value = if engine.shift > 0 { 1 } else { clamped(target) };
            Box::new(in_range(low, high, pile, value).map(UBig::from))
        }
        Set::Named(Named::Any) => {
            let rest = target + engine.shift;
            Box::new((rest < *pile).then(|| pile - rest).into_iter())
        }
        // Even powers all leave one value and odd powers another, so the first two decide.
        Set::Named(Named::Powers(base)) => {
            let mut works = |take: u64| {
                *pile >= take.into()
                    && engine.value(&(pile - take)).is_ok_and(|value| value == *target)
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
            let Source::Listed(loan) = &mut engine.source else { return None };
            let (set, shift) = (set.clone(), engine.shift);
            let left = loan.series().piles_with(target).into_iter().map(move |left| left + shift);
            let takes = left.filter(move |left| left < pile).map(move |left| pile - left);
            Box::new(takes.filter(move |take| set.contains(take)))
        }
        _ => return None,
    })
}

/// Only a divisor with exactly t twos leaves a pile with t < v twos, and only one with all v twos
/// leaves more. Such a divisor is a divisor of the odd part, times those twos.
fn among_divisors<'a>(moves: &Moves, pile: &'a UBig, target: &UBig) -> Takes<'a> {
    /// The candidates together have at most about this many bits.
    const MOST_BITS: usize = 1 << 25;
    let twos = pile.trailing_zeros().unwrap_or(0);
    let (odd, kept) = (pile >> twos, clamped(target).min(twos as u64) as usize);
    let mut divisors: Vec<_> = moves.legal(&odd).take(MOST_BITS / (kept + 64)).collect();
    divisors.push(odd);
    let takes = divisors.into_iter().map(move |divisor| divisor << kept);
    Box::new(takes.filter(move |take| take < pile))
}

/// The moves of `low..=high` that leave a pile with (n mod (low + high)) / low = `value`.
fn in_range(low: u64, high: u64, pile: &UBig, value: u64) -> impl Iterator<Item = u64> + use<> {
    let [low, high, here, value] = [low, high, pile % (low + high), value].map(i128::from);
    let period = low + high;
    let first = value.saturating_mul(low).min(period);
    let last = (first + low).min(period) - 1;
    // A move leaves a residue of first..=last in this lap or in the one before.
    let laps = [here, here + period].into_iter();
    laps.flat_map(move |top| (top - last).max(low)..=(top - first).min(high))
        .map(|take| take as u64)
}
