//! Rules that answer without looking at other piles. `docs/algorithms.md` states them, and
//! `proof/` proves those for three moves.

mod coin;
mod front;
mod periodic;
mod sum;

pub(crate) use periodic::Periodic;

use crate::moves::{Named, Set, up_to};
use crate::number::clamped;
use crate::{Ending, Sequence};
use dashu_int::UBig;
use sum::SumRule;

/// Which of the nine cases of the rule the moves {1, `x`, `y`} fall under, for 1 < x < y < 2^63.
pub fn coin_case(x: u64, y: u64) -> u8 {
    coin::CoinRule::new(x, y).case
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    Periodic(Periodic),
    /// The moves {a, b, a + b}, whose period may pass 2^64.
    Sum(SumRule),
    /// Nim: pile n has value n.
    Any,
    /// The Divisor Game: the value of a pile is the exponent of 2 in it. Misère play does not
    /// follow from normal play here, so the rule holds the ending of its outcomes.
    Divisors(Ending),
}

impl Rule {
    /// The rule, if there is one, for the moves up to `last`, each divided by their common
    /// divisor `scale`. At least one move is at most `last`.
    pub fn find(moves: &Set, last: u64, scale: u64) -> Option<Self> {
        let spans = match moves {
            Set::Finite(spans) => spans,
            Set::Named(Named::Any) => return Some(Self::Any),
            // Modulo K + 1 every power of K is 1 or K, and for an odd K every power is odd.
            Set::Named(Named::Powers(base)) => {
                return Some(Self::Periodic(Periodic::pair(1, *base)));
            }
            Set::Named(_) | Set::AllBut(_) => return None,
        };
        let (low, high) = (moves.smallest() / scale, moves.reach(last) / scale);
        let periodic = match moves.count_up_to(last) {
            count if count == high - low + 1 => Periodic::Range { low, high },
            2 => Periodic::pair(low, high),
            3 => {
                let middle =
                    up_to(spans, last).flat_map(|span| span.low..=span.high).nth(1)? / scale;
                if low > 1 {
                    return (low + middle == high).then(|| Self::Sum(SumRule::new(low, middle)));
                }
                Periodic::coin(middle, high)
            }
            _ => return None,
        };
        Some(Self::Periodic(periodic))
    }

    #[inline]
    pub fn loses(&self, pile: &UBig) -> bool {
        match self {
            Self::Periodic(rule) => rule.loses(rule.shrink(pile)),
            Self::Sum(rule) => rule.loses(rule.shrink(pile)),
            Self::Any => pile.is_zero(),
            Self::Divisors(Ending::Normal) => pile.is_zero() || pile % 2u8 == 1,
            Self::Divisors(Ending::Misere) => match clamped(pile) {
                small @ 0..4 => small == 2,
                _ => pile % 2u8 == 1,
            },
        }
    }

    #[inline]
    pub fn grundy(&self, pile: &UBig) -> UBig {
        match self {
            Self::Periodic(rule) => rule.grundy(rule.shrink(pile)).into(),
            Self::Sum(rule) => rule.grundy(rule.shrink(pile)).into(),
            Self::Any => pile.clone(),
            Self::Divisors(_) => pile.trailing_zeros().unwrap_or(0).into(),
        }
    }

    /// How many piles below `pile` lose.
    pub fn losing_below(&self, pile: &UBig) -> UBig {
        let early = || (0..clamped(pile).min(4)).filter(|&small| self.loses(&small.into())).count();
        match self {
            Self::Periodic(rule) => rule.losing_below(pile),
            Self::Sum(rule) => rule.losing_below(pile),
            Self::Any => early().into(),
            // From 4 on, the odd piles lose under both endings.
            Self::Divisors(_) => early() + pile.max(&4u8.into()) / 2u8 - 2u8,
        }
    }

    /// The least preperiod and period, or `None` where the values grow without bound.
    pub fn cycle(&self, sequence: Sequence) -> Option<(u128, u128)> {
        match (self, sequence) {
            (Self::Periodic(rule), _) => Some((rule.preperiod(sequence), rule.period().into())),
            (Self::Sum(rule), _) => Some((0, rule.period())),
            (_, Sequence::Grundy) => None,
            (Self::Any, _) => Some((1, 1)),
            (Self::Divisors(Ending::Normal), _) => Some((1, 2)),
            (Self::Divisors(Ending::Misere), _) => Some((4, 2)),
        }
    }
}
