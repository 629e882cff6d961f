//! The amounts that a player may take.

mod divisors;
mod factor;
mod named;
mod parse;
mod ruleset;
mod set;

pub(crate) use divisors::small_divisors;
pub(crate) use named::Named;
pub use ruleset::{Code, Ruleset};
pub(crate) use set::{Set, Span, tidy, up_to};

use crate::error::{Error, Result};
use crate::number::Pile;
use crate::terms::{Ending, Sequence};
use dashu_int::UBig;
use divisors::Divisors;
use std::{fmt, str::FromStr};

/// Room for at most this many amounts is taken before any is checked. Longer lists grow as they go.
const MOST_RESERVED: usize = 1 << 10;

/// A set of moves: written out, or one of the named infinite sets.
///
/// It parses from `1,3,4`, `{1, 3, 4}`, `1 3 4`, ranges such as `1..10` (both ends included), and
/// the names `any`, `squares`, `cubes`, `primes`, `fibonacci`, `factorials`, `powers:K`,
/// `triangular`, `all-but:SET` and `divisors` (of the pile, and smaller than it). Order and repeats do not matter. A range is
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
pub struct Moves(pub(crate) Kind);

/// The kinds of game. A theorem holds for one kind and not for the next, so every match on this
/// names each kind, and a new one then inherits nothing by default.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// The same amounts may be taken from every pile that has them.
    Subtraction(Set),
    /// Take a divisor of the pile that is smaller than it.
    Divisors,
    /// Its moves are more than amounts, so the questions about amounts below find none.
    Named(Ruleset),
}

impl Moves {
    /// The set of `amounts`. O(k log k) for k amounts.
    ///
    /// # Errors
    /// If there is none, or one is 0 or at least 2^63.
    ///
    /// ```
    /// assert!(coingame::Moves::new(0..u64::MAX).is_err());
    /// ```
    pub fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self> {
        let amounts = amounts.into_iter();
        // The first bad amount is refused at once, even among more than any memory holds.
        let mut spans = Vec::with_capacity(amounts.size_hint().0.min(MOST_RESERVED));
        for amount in amounts {
            let low = Pile::from(amount).to_move()?;
            spans.push(Span { low, high: low });
        }
        Set::from_spans(spans).map(Self::of)
    }

    pub(crate) fn of(set: Set) -> Self {
        Self(Kind::Subtraction(set))
    }

    /// The largest move, or `None` for an infinite set.
    pub fn largest(&self) -> Option<u64> {
        self.spans()?.last().map(|span| span.high)
    }

    /// The moves of a finite set, rising, or `None` for an infinite set.
    pub fn amounts(&self) -> Option<impl Iterator<Item = u64>> {
        Some(self.spans()?.iter().flat_map(|span| span.low..=span.high))
    }

    /// The moves of a subtraction game with a finite set.
    pub(crate) fn spans(&self) -> Option<&[Span]> {
        match &self.0 {
            Kind::Subtraction(set) => set.spans(),
            Kind::Divisors | Kind::Named(_) => None,
        }
    }

    pub(crate) fn ruleset(&self) -> Option<&Ruleset> {
        match &self.0 {
            Kind::Named(ruleset) => Some(ruleset),
            Kind::Subtraction(_) | Kind::Divisors => None,
        }
    }

    /// The amounts of an all-but set that may not be taken.
    pub(crate) fn excluded(&self) -> Option<&[Span]> {
        match &self.0 {
            Kind::Subtraction(Set::AllBut(excluded)) => Some(excluded),
            Kind::Subtraction(_) | Kind::Divisors | Kind::Named(_) => None,
        }
    }

    /// Reads what [`Display`](fmt::Display) wrote, which may be the name of a game.
    #[doc(hidden)]
    pub fn or_game(text: &str) -> Result<Self> {
        Ruleset::parse(text).map_or_else(|| text.parse(), |game| game.map(Kind::Named).map(Self))
    }

    /// As [`or_game`](Self::or_game), and several times as fast, for text that nobody typed.
    #[doc(hidden)]
    pub fn from_canonical(text: &str) -> Result<Self> {
        // A pattern in brackets is sought in a plain loop, which beats `memchr` on a few digits.
        let span = |item: &str| {
            let (low, high) = item
                .split_once(['.'])
                .map_or(Some((item, item)), |(low, rest)| Some((low, rest.strip_prefix('.')?)))?;
            let (low, high): (i64, i64) = (low.parse().ok()?, high.parse().ok()?);
            (1 <= low && low <= high).then_some(Span { low: low as u64, high: high as u64 })
        };
        // A list that grows makes the threads of a survey wait for each other at the allocator.
        let mut spans = Vec::with_capacity(text.bytes().filter(|&byte| byte == b',').count() + 1);
        match text.split([',']).try_for_each(|item| span(item).map(|span| spans.push(span))) {
            Some(()) => Set::from_spans(spans).map(Self::of),
            None => Self::or_game(text),
        }
    }

    /// Whether a player may take `take` coins from `pile`.
    pub(crate) fn allows(&self, pile: &Pile, take: &Pile) -> bool {
        !take.is_zero()
            && match &self.0 {
                Kind::Subtraction(set) => take <= pile && set.contains(&take.0),
                Kind::Divisors => take < pile && (&pile.0 % &take.0).is_zero(),
                Kind::Named(_) => false,
            }
    }

    /// How far `sequence` under `ending` is moved up from what rules and the sieve give.
    pub(crate) fn misere_shift(&self, ending: Ending, sequence: Sequence) -> u64 {
        match &self.0 {
            // A pile loses misère play exactly when the pile one smallest move below it loses
            // normal play.
            Kind::Subtraction(set) if (ending, sequence) == (Ending::Misere, Sequence::Outcome) => {
                set.smallest()
            }
            // The rule of the Divisor Game knows its own ending.
            Kind::Subtraction(_) | Kind::Divisors | Kind::Named(_) => 0,
        }
    }

    /// Whether the Grundy values of its piles decide a position under `ending`.
    pub(crate) fn sums_by_values(&self, ending: Ending) -> bool {
        match self.0 {
            Kind::Subtraction(_) => true,
            Kind::Divisors | Kind::Named(Ruleset::Splitting(_)) => ending == Ending::Normal,
            Kind::Named(_) => false,
        }
    }

    /// The legal moves from `pile`, rising. For `divisors` of a pile that is too hard to factor,
    /// or that has too many, these are only some of them: see [`Self::lists_all`].
    pub(crate) fn legal<'a>(&'a self, pile: &'a UBig) -> Box<dyn Iterator<Item = UBig> + 'a> {
        match &self.0 {
            Kind::Subtraction(set) => Box::new(set.amounts().take_while(move |take| take <= pile)),
            Kind::Divisors => Box::new(Divisors::of(pile).proper.into_iter()),
            Kind::Named(_) => Box::new(std::iter::empty()),
        }
    }

    /// Whether [`Self::legal`] gives every legal move.
    pub(crate) fn lists_all(&self, pile: &UBig) -> bool {
        match self.0 {
            Kind::Subtraction(_) | Kind::Named(_) => true,
            Kind::Divisors => Divisors::of(pile).complete,
        }
    }

    /// About how many seconds [`Self::legal`] takes before its first move.
    pub(crate) fn preparation(&self, pile: &UBig) -> f64 {
        match self.0 {
            Kind::Subtraction(_) | Kind::Named(_) => 0.0,
            Kind::Divisors => Divisors::seconds(pile),
        }
    }

    /// How many moves a pile of up to `last` has: exact for a finite set, and a bound for others.
    pub(crate) fn count_up_to(&self, last: u64) -> u64 {
        match &self.0 {
            Kind::Subtraction(set) => set.count_up_to(last),
            Kind::Divisors => 2 * last.isqrt(),
            Kind::Named(_) => last,
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Subtraction(set) => set.fmt(f),
            Kind::Divisors => f.write_str("divisors"),
            Kind::Named(ruleset) => ruleset.fmt(f),
        }
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if crate::syntax::unbracketed(text).eq_ignore_ascii_case("divisors") {
            return Ok(Self(Kind::Divisors));
        }
        parse::set(text).map(Self::of).map_err(|error| match Ruleset::parse(text) {
            Some(Ok(_))
                if !text.trim().starts_with(|it: char| it.is_ascii_digit() && it != '0') =>
            {
                Error::about(text, "is a game, and no set of moves; ask for it as a game")
            }
            _ => error,
        })
    }
}
