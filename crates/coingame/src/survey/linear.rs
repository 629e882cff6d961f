//! Linear expressions in named variables, such as `12s+1`.

use crate::error::quoted;
use crate::number::parse::number;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Linear {
    constant: i128,
    /// One for each variable in scope.
    factors: Vec<i128>,
}

impl Linear {
    /// `text` has no white space, and may use `variables`.
    pub fn parse(text: &str, variables: &[String]) -> Result<Self> {
        let mut sum = Self { constant: 0, factors: vec![0; variables.len()] };
        let signed =
            if text.starts_with(['+', '-']) { text.to_owned() } else { format!("+{text}") };
        for (sign, term) in signed.matches(['+', '-']).zip(signed.split(['+', '-']).skip(1)) {
            let (factor, variable) = product(term, text, variables)?;
            let slot = variable.map_or(&mut sum.constant, |index| &mut sum.factors[index]);
            *slot += if sign == "+" { factor } else { -factor };
        }
        Ok(sum)
    }

    /// The value where the variables have `values`, if it fits 64 bits.
    pub fn at(&self, values: &[i64]) -> Option<i64> {
        let add = |sum: i128, (factor, &value): (&i128, &i64)| {
            sum.checked_add(factor.checked_mul(value.into())?)
        };
        self.factors.iter().zip(values).try_fold(self.constant, add)?.try_into().ok()
    }
}

/// A term of `whole` as its number and its variable.
fn product(term: &str, whole: &str, variables: &[String]) -> Result<(i128, Option<usize>)> {
    let malformed =
        || Error::about(whole, "is not linear; write sums of terms such as 3, x and 4s");
    let (mut factor, mut variable) = (1u64, None);
    for part in term.split('*') {
        let (digits, name) = part.split_at(name_start(part));
        if part.is_empty()
            || (!name.is_empty() && (variable.is_some() || !is_name(name) || digits.ends_with('^')))
        {
            return Err(malformed());
        }
        if !digits.is_empty() {
            let product = u64::try_from(number(digits)? * factor);
            factor = product
                .map_err(|_| Error::about(whole, "is too large; keep its numbers below 2^63"))?;
        }
        if !name.is_empty() {
            let complaint = format!(
                "uses {}, which is no variable before it; give that a range first",
                quoted(name)
            );
            variable = Some(
                variables
                    .iter()
                    .position(|known| known == name)
                    .ok_or_else(|| Error::about(whole, &complaint))?,
            );
        }
    }
    Ok((factor.into(), variable))
}

/// Where the variable begins in `4s` or `1e3x`.
fn name_start(part: &str) -> usize {
    let is_exponent = |index: usize| index > 0 && is_exponent_like(&part[index..]);
    let mut letters =
        part.char_indices().filter(|&(index, c)| c.is_alphabetic() && !is_exponent(index));
    letters.next().map_or(part.len(), |(index, _)| index)
}

/// Whether `text` starts as the `e3` of `1e3` does.
pub(super) fn is_exponent_like(text: &str) -> bool {
    matches!(text.as_bytes(), [b'e' | b'E', b'0'..=b'9', ..])
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
