//! The infinite move sets that have a name.

use dashu_int::UBig;
use dashu_int::ops::{CubicRoot, SquareRoot};
use std::{fmt, iter::successors};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Named {
    Any,
    Squares,
    Cubes,
    Triangular,
    Primes,
    Fibonacci,
    Factorials,
    /// 1, K, K², ... for a base K of at least 2.
    Powers(u64),
}

const NAMES: [(Named, &str); 7] = [
    (Named::Any, "any"),
    (Named::Squares, "squares"),
    (Named::Cubes, "cubes"),
    (Named::Triangular, "triangular"),
    (Named::Primes, "primes"),
    (Named::Fibonacci, "fibonacci"),
    (Named::Factorials, "factorials"),
];

impl Named {
    pub fn from_name(text: &str) -> Option<Self> {
        let entry = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        entry.map(|&(named, _)| named)
    }

    /// The moves, rising and without end.
    pub fn amounts(self) -> Box<dyn Iterator<Item = UBig>> {
        let counting = (1u64..).map(UBig::from);
        match self {
            Self::Any => Box::new(counting),
            Self::Squares => Box::new(counting.map(|root| root.pow(2))),
            Self::Cubes => Box::new(counting.map(|root| root.pow(3))),
            Self::Triangular => Box::new(counting.map(|side| (&side + 1u8) * side / 2u8)),
            Self::Primes => Box::new(primal_sieve::Primes::all().map(UBig::from)),
            Self::Fibonacci => {
                let start = (UBig::ONE, UBig::from(2u8));
                Box::new(successors(Some(start), |(a, b)| Some((b.clone(), a + b))).map(|(a, _)| a))
            }
            Self::Factorials => Box::new(counting.scan(UBig::ONE, |product, factor| {
                *product *= factor;
                Some(product.clone())
            })),
            Self::Powers(base) => {
                Box::new(successors(Some(UBig::ONE), move |power| Some(power * base)))
            }
        }
    }

    pub fn up_to(self, last: u64) -> impl Iterator<Item = u64> {
        self.amounts().map_while(move |amount| amount.try_into().ok().filter(|&take| take <= last))
    }

    /// Whether `take`, which is not 0, is a move.
    pub fn contains(self, take: &UBig) -> bool {
        match self {
            Self::Any => true,
            Self::Squares => take.sqrt().pow(2) == *take,
            Self::Cubes => take.cbrt().pow(3) == *take,
            Self::Triangular => Self::Squares.contains(&(take * 8u8 + 1u8)),
            Self::Primes => u64::try_from(take).is_ok_and(primal_check::miller_rabin),
            _ => self.amounts().find(|amount| amount >= take).as_ref() == Some(take),
        }
    }

    /// An upper bound on the number of moves from a pile of at most `last`.
    pub fn count_up_to(self, last: u64) -> u64 {
        match self {
            Self::Any => last,
            Self::Squares => last.isqrt(),
            Self::Cubes => last.cbrt().into(),
            Self::Triangular => (2 * u128::from(last)).isqrt() as u64,
            // Rosser and Schoenfeld (1962): there are fewer than 1.25506 n / ln n primes up to n.
            Self::Primes => (1.255_06 * last as f64 / (last.max(2) as f64).ln()) as u64,
            Self::Fibonacci | Self::Factorials | Self::Powers(_) => self.up_to(last).count() as u64,
        }
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Powers(base) = self {
            return write!(f, "powers:{base}");
        }
        let entry = NAMES.iter().find(|(named, _)| named == self);
        f.write_str(entry.map_or("", |(_, name)| name))
    }
}
