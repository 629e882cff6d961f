//! Ward's conjecture: the Grundy period of {a, b, c}, where c is not a + b, divides a + b, a + c or b + c.

use super::{Family, Origin};
use crate::syntax;
use crate::{Error, Pile, Result};

const NAME: &str = "--ward ";

/// The sets {a, b, c} with c up to N, for the text `N`, or within `M..N`. They are ordered by c, so
/// an unfinished survey has checked all up to some c. Their survey keeps only the counterexamples.
pub fn ward(text: &str) -> Result<(Origin, Family)> {
    let (low, high) = syntax::ends(text)?;
    let low = if text.contains("..") { Pile::parse_small(low)?.max(3) } else { 3 };
    let high = Pile::parse_small(high)?;
    if high < low {
        return Err(Error::about(
            text,
            "holds no set of three moves; give the largest c, as in 500, or 501..600",
        ));
    }
    let family = Family::linear("a,b,c", &[&format!("c={low}..{high}"), "a=1..c-2", "b=a+1..c-1"])?;
    Ok((Origin::Named(format!("{NAME}{low}..{high}")), family))
}

impl Origin {
    /// Whether it is from [`ward`].
    pub fn is_wards(&self) -> bool {
        matches!(self, Self::Named(name) if name.starts_with(NAME))
    }
}

/// Whether `moves`, which is rising, is no counterexample if it has `period`.
pub(super) fn allows(moves: &[u64], period: u64) -> bool {
    let &[a, b, c] = moves else { return true };
    let sums = [a + b, a + c, b + c];
    c == a + b || sums.contains(&period) || sums.iter().any(|sum| sum % period == 0)
}
