//! Numbers as people write them.
//!
//! ```text
//! number  = product (("+" | "-") product)*     only after a power or an exponent: 2^31-1
//! product = power ("*" power)*
//! power   = literal ("^" power)?               "**" is "^"
//! literal = digits ("." digits)? ("e" "+"? digits)?
//! ```

use crate::error::quoted;
use crate::{Error, ErrorKind, Result};
use dashu_int::{UBig, ops::BitTest};

const MAX_DIGITS: usize = 100_000;
/// 10^100000 lies between 2^332192 and 2^332193.
const MAX_BITS: usize = 332_193;
/// Bounds the time and the recursion that one number can cost.
const MAX_OPERATORS: usize = 16;

enum Fault {
    Malformed,
    Negative,
    Fraction,
    /// `1.000` is one to some people and a thousand to others.
    DotOrThousands,
    TooLarge,
}

/// A number where only one can stand, so that commas may group its digits.
pub(crate) fn lone_number(text: &str) -> Result<UBig> {
    let text = text.trim();
    if is_grouped(text) { number(&text.replace(',', "")) } else { number(text) }
}

pub(crate) fn number(text: &str) -> Result<UBig> {
    if let Ok(small) = text.parse::<u64>() {
        return Ok(small.into());
    }
    evaluate(text).map_err(|fault| match fault {
        Fault::Malformed => {
            Error::about(text, "is not a number; write a whole number, such as 12, 1e9 or 2^31-1")
        }
        Fault::Negative => Error::about(text, "is negative; use a whole number, 0 or more"),
        Fault::Fraction => Error::about(text, "is a fraction; use a whole number of coins"),
        Fault::DotOrThousands => Error::about(
            text,
            "has a dot that may mark decimals or thousands; write the number without it",
        ),
        Fault::TooLarge => Error::new(
            ErrorKind::TooLarge,
            format!("{} is too large; use a number of up to 100,000 digits", quoted(text)),
        ),
    })
}

/// Whether `text` reads as one number with commas between its thousands.
pub(crate) fn is_grouped(text: &str) -> bool {
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',').is_some_and(|(head, tail)| {
        (1..=3).contains(&head.len())
            && digits(head)
            && !head.starts_with('0')
            && tail.split(',').all(|group| group.len() == 3 && digits(group))
    })
}

pub(crate) fn refuse_if_grouped(text: &str) -> Result<()> {
    if !is_grouped(text) {
        return Ok(());
    }
    let (one, several) = (quoted(&text.replace(',', "_")), quoted(&text.replace(',', " ")));
    let complaint =
        format!("could be one number or several; write {one} for one, {several} for several");
    Err(Error::about(text, &complaint))
}

/// `text` without the brackets around a list.
pub(crate) fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    let brackets = [('{', '}'), ('[', ']'), ('(', ')')];
    brackets.into_iter().find_map(inside).unwrap_or(text)
}

fn evaluate(text: &str) -> Result<UBig, Fault> {
    let text = text.replace("**", "^").replace(['E'], "e").replace("e+", "e");
    if text.matches(['+', '-', '*', '^']).count() > MAX_OPERATORS {
        return Err(Fault::Malformed);
    }
    if let Some(rest) = text.strip_prefix(['-', '\u{2212}']) {
        return Err(evaluate(rest).map_or(Fault::Malformed, |_| Fault::Negative));
    }
    if text.contains("e-") || text.contains("^-") || text.contains('/') {
        let numeric = text.chars().all(|c| c.is_ascii_digit() || "e-^./".contains(c));
        return Err(if numeric { Fault::Fraction } else { Fault::Malformed });
    }
    let text = text.strip_prefix('+').unwrap_or(&text);
    let mut terms = text.split(['+', '-']);
    let first = terms.next().unwrap_or_default();
    // Without this rule a range (10-1) or a date (2024-01-05) would pass as arithmetic.
    if first != text && !first.contains(['^', 'e']) {
        return Err(Fault::Malformed);
    }
    let (mut added, mut taken) = (product(first)?, UBig::ZERO);
    for (sign, term) in text.matches(['+', '-']).zip(terms) {
        *(if sign == "+" { &mut added } else { &mut taken }) += product(term)?;
    }
    if taken > added {
        return Err(Fault::Negative);
    }
    let sum = added - taken;
    if sum.bit_len() >= MAX_BITS && sum >= UBig::from(10u8).pow(MAX_DIGITS) {
        return Err(Fault::TooLarge);
    }
    Ok(sum)
}

fn product(text: &str) -> Result<UBig, Fault> {
    text.split('*').try_fold(UBig::ONE, |product, factor| bounded(product * power(factor)?))
}

fn power(text: &str) -> Result<UBig, Fault> {
    match text.split_once('^') {
        Some((base, exponent)) => raised(literal(base)?, &power(exponent)?),
        None => literal(text),
    }
}

fn raised(base: UBig, exponent: &UBig) -> Result<UBig, Fault> {
    if base <= UBig::ONE {
        return Ok(if exponent.is_zero() { UBig::ONE } else { base });
    }
    let exponent = usize::try_from(exponent).map_err(|_| Fault::TooLarge)?;
    if exponent.saturating_mul(base.bit_len() - 1) > MAX_BITS {
        return Err(Fault::TooLarge);
    }
    bounded(base.pow(exponent))
}

/// Lets through a little more than a pile may be, so that 10^100000-1 can be written.
fn bounded(number: UBig) -> Result<UBig, Fault> {
    if number.bit_len() > MAX_BITS { Err(Fault::TooLarge) } else { Ok(number) }
}

fn literal(text: &str) -> Result<UBig, Fault> {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    if is_grouped(&text.replace('.', ",")) && text.contains('.') {
        return Err(Fault::DotOrThousands);
    }
    digits(decimals)?;
    let decimals = decimals.replace('_', "");
    let decimals = decimals.trim_end_matches('0');
    let (mantissa, exponent) = (digits(&format!("{whole}{decimals}"))?, digits(exponent)?);
    if exponent < decimals.len().into() {
        return Err(Fault::Fraction);
    }
    bounded(mantissa * raised(10u8.into(), &(exponent - decimals.len()))?)
}

fn digits(text: &str) -> Result<UBig, Fault> {
    let is_run = |run: &str| !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_digit());
    if !text.split('_').all(is_run) {
        return Err(Fault::Malformed);
    }
    let plain = text.replace('_', "");
    match plain.trim_start_matches('0') {
        "" => Ok(UBig::ZERO),
        long if long.len() > MAX_DIGITS => Err(Fault::TooLarge),
        significant => significant.parse().map_err(|_| Fault::Malformed),
    }
}
