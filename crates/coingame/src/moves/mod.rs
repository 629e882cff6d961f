//! The amounts that a player may take.

mod divisors;
mod named;
mod parse;

pub(crate) use named::Named;

use crate::meter::Meter;
use crate::number::clamped;
use crate::{Ending, Error, Pile, Result, Sequence};
use dashu_int::{UBig, ops::Gcd};
use std::fmt;

/// A set of moves: written out, or one of the named infinite sets.
///
/// It parses from `1,3,4`, `{1, 3, 4}`, `1 3 4`, ranges such as `1..10` (both ends included), and
/// the names `any`, `squares`, `cubes`, `primes`, `fibonacci`, `factorials`, `powers:K` and
/// `divisors` (of the pile, and smaller than it). Order and repeats do not matter. A range is
/// stored by its ends, so `1..10^18` is small. [`Display`](fmt::Display) gives the canonical text.
///
/// ```
/// use coingame::Moves;
///
/// let moves: Moves = "{4, 3, 1, 3}".parse()?;
/// assert_eq!(moves, Moves::new([1, 3, 4])?);
/// assert_eq!(moves.to_string(), "1,3,4");
/// # Ok::<(), coingame::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) Set);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Set {
    /// Rising, with a gap between neighbours, and never empty.
    Finite(Vec<Span>),
    Named(Named),
}

/// The moves `low..=high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub low: u64,
    pub high: u64,
}

impl Moves {
    /// The set of `amounts`. O(k log k) for k amounts.
    ///
    /// # Errors
    /// If there is none, or one is 0 or at least 2^63.
    pub fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self> {
        let span = |amount: u64| Pile::from(amount).to_move().map(|low| Span { low, high: low });
        Self::from_spans(amounts.into_iter().map(span).collect::<Result<_>>()?)
    }

    pub(crate) fn from_spans(mut spans: Vec<Span>) -> Result<Self> {
        if spans.is_empty() {
            return Err(Error::input("the move set is empty; give at least one move, as in 1,3,4"));
        }
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let touches = next.low <= kept.high + 1;
            if touches {
                kept.high = kept.high.max(next.high);
            }
            touches
        });
        Ok(Self(Set::Finite(spans)))
    }

    /// The set with move m for each bit m - 1 of `bits`, which is not 0.
    pub(crate) fn from_bits(mut bits: u64) -> Self {
        let mut spans = Vec::with_capacity((bits & !(bits << 1)).count_ones() as usize);
        while bits != 0 {
            let gap = bits.trailing_zeros();
            let high = gap + (bits >> gap).trailing_ones();
            spans.push(Span { low: u64::from(gap) + 1, high: high.into() });
            bits &= u64::MAX.unbounded_shl(high);
        }
        Self(Set::Finite(spans))
    }

    /// Bit m - 1 for each move m, if all are at most 64.
    pub(crate) fn to_bits(&self) -> Option<u64> {
        self.largest().filter(|&largest| largest <= 64)?;
        Some(self.amounts()?.fold(0, |bits, m| bits | 1 << (m - 1)))
    }

    /// The largest move, or `None` for an infinite set.
    pub fn largest(&self) -> Option<u64> {
        self.spans()?.last().map(|span| span.high)
    }

    /// The moves of a finite set, rising, or `None` for an infinite set.
    pub fn amounts(&self) -> Option<impl Iterator<Item = u64>> {
        Some(self.spans()?.iter().flat_map(|span| span.low..=span.high))
    }

    /// Whether a player may take `take` coins from `pile`. Primes past 2^64 are not recognised,
    /// as no method reaches a pile that large.
    pub(crate) fn allows(&self, pile: &Pile, take: &Pile) -> bool {
        if take.is_zero() || take > pile {
            return false;
        }
        match &self.0 {
            Set::Finite(spans) => {
                let amount = clamped(&take.0);
                let next = spans.get(spans.partition_point(|span| span.high < amount));
                next.is_some_and(|span| span.low <= amount)
            }
            Set::Named(named) => named.allows(&pile.0, &take.0),
        }
    }

    pub(crate) fn spans(&self) -> Option<&[Span]> {
        match &self.0 {
            Set::Finite(spans) => Some(spans),
            Set::Named(_) => None,
        }
    }

    /// Whether the legal moves depend on the pile only through its size.
    pub(crate) fn is_subtraction(&self) -> bool {
        self.0 != Set::Named(Named::Divisors)
    }

    /// How far `sequence` under `ending` is moved up from normal play. In a subtraction game a pile
    /// loses misère play exactly when the pile one smallest move below it loses normal play.
    pub(crate) fn misere_shift(&self, ending: Ending, sequence: Sequence) -> u64 {
        let moved =
            ending == Ending::Misere && sequence == Sequence::Outcome && self.is_subtraction();
        if moved { self.smallest() } else { 0 }
    }

    pub(crate) fn smallest(&self) -> u64 {
        match &self.0 {
            Set::Finite(spans) => spans[0].low,
            Set::Named(Named::Primes) => 2,
            Set::Named(_) => 1,
        }
    }

    /// The legal moves from `pile`, rising. For `divisors` of a pile that is too hard to factor,
    /// or that has too many, these are only some of them: see [`Self::lists_all`].
    pub(crate) fn legal<'a>(&'a self, pile: &'a UBig) -> Box<dyn Iterator<Item = UBig> + 'a> {
        let all: Box<dyn Iterator<Item = UBig>> = match &self.0 {
            Set::Finite(_) => Box::new(self.amounts().into_iter().flatten().map(UBig::from)),
            Set::Named(named) => named.moves(pile),
        };
        Box::new(all.take_while(move |take| take <= pile))
    }

    /// Whether [`Self::legal`] gives every legal move.
    pub(crate) fn lists_all(&self, pile: &UBig) -> bool {
        self.is_subtraction() || divisors::Divisors::of(pile).complete
    }

    /// How many moves are at most `last`: exact for a finite set, and at least that for a named one.
    pub(crate) fn count_up_to(&self, last: u64) -> u64 {
        match &self.0 {
            Set::Finite(spans) => up_to(spans, last).map(|span| span.high - span.low + 1).sum(),
            Set::Named(named) => named.count_up_to(last),
        }
    }

    /// The moves that are at most `last`, rising. Not for `divisors`.
    pub(crate) fn list_up_to(&self, last: u64, meter: &mut Meter) -> Result<Vec<u64>> {
        let mut list = Vec::new();
        meter.reserve(&mut list, self.count_up_to(last))?;
        match &self.0 {
            Set::Finite(spans) => {
                list.extend(up_to(spans, last).flat_map(|span| span.low..=span.high))
            }
            Set::Named(_) => list.extend(self.legal(&last.into()).map(|take| clamped(&take))),
        }
        Ok(list)
    }

    /// The largest move that matters for piles up to `last`, or a bound on it for a named set.
    pub(crate) fn reach(&self, last: u64) -> u64 {
        let highest = |spans| up_to(spans, last).last().map_or(0, |span| span.high);
        self.spans().map_or(last, highest)
    }

    /// The greatest common divisor of the moves that are at most `last`, or 1 if there is none.
    pub(crate) fn divisor(&self, last: u64) -> u64 {
        let mut divisor = 0;
        for span in up_to(self.spans().unwrap_or_default(), last) {
            divisor = if span.low == span.high { span.low.gcd(divisor) } else { 1 };
            if divisor == 1 {
                break;
            }
        }
        divisor.max(1)
    }
}

/// The parts of `spans` that are at most `last`.
pub(crate) fn up_to(spans: &[Span], last: u64) -> impl Iterator<Item = Span> {
    let legal = spans.iter().take_while(move |span| span.low <= last);
    legal.map(move |span| Span { low: span.low, high: span.high.min(last) })
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spans = match &self.0 {
            Set::Finite(spans) => spans,
            Set::Named(named) => return named.fmt(f),
        };
        let mut separator = "";
        for &Span { low, high } in spans {
            if high - low >= 4 {
                write!(f, "{separator}{low}..{high}")?;
            } else {
                for amount in low..=high {
                    write!(f, "{separator}{amount}")?;
                    separator = ",";
                }
            }
            separator = ",";
        }
        Ok(())
    }
}
