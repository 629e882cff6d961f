//! Sets: what stands after `in`.

use super::tokens::TokenKind;
use super::{Meaning, Parser};
use crate::Result;
use crate::rule::parameter::Value;
use crate::rule::tree::{Expression, Source};
use crate::set::Named;

/// From this many constants on, those of a set are kept as one sorted list, which is read at once.
const FEWEST_LISTED: usize = 8;

impl Parser<'_> {
    pub(super) fn is_at_named_set(&self) -> bool {
        let name = self.peek().text.to_lowercase();
        self.peek().kind == TokenKind::Name
            && self.meaning(self.peek().text).is_none()
            && self.parameter().is_none()
            && (Named::from_name(&name).is_some()
                || matches!(&*name, "powers" | "divisors" | "digits"))
    }

    /// A set for a loop, which must have an end.
    pub(super) fn finite_set(&mut self) -> Result<Vec<Source>> {
        let (first, sources) = (self.next, self.set()?);
        let bound = self.variables.iter().map(|it| it.0).find(|it| !it.is_empty()).unwrap_or("100");
        let bounded = sources.iter().find_map(|source| match source {
            Source::Named(named, None) => Some(format!("{named}({bound})")),
            Source::Powers(Expression::Number(base), None) => {
                Some(format!("powers({base}, {bound})"))
            }
            Source::Powers(_, None) => Some(format!("powers(2, {bound})")),
            _ => None,
        });
        bounded.map_or(Ok(sources), |bounded| {
            let message = format!(
                "this set has no end, so neither would the loop; give it a bound, as in `{bounded}`"
            );
            Err(self.at(first..self.next, &message))
        })
    }

    pub(super) fn set(&mut self) -> Result<Vec<Source>> {
        let (first, is_bracketed, is_parameter) =
            (self.next, self.is_at_bracketed_set(), self.parameter().is_some());
        let sources = self.set_or_number()?;
        // A parameter that stands for a set may have been given just one member.
        let is_lone_parameter = is_parameter && self.next == first + 1;
        if let ([Source::One(_)], false) = (&sources[..], is_bracketed || is_lone_parameter) {
            let message = "this is a number, and a set must stand here; write a range such as `1..n`, or braces as in `{1, 3, 4}`";
            return Err(self.at(first..self.next, message));
        }
        if let (true, [Source::One(_)], Some((_, value))) =
            (is_lone_parameter, &sources[..], self.replaced.last_mut())
            && !value.starts_with('{')
        {
            *value = format!("{{{value}}}");
        }
        Ok(sources)
    }

    /// People who know Python also write a set as a list or a tuple.
    fn is_at_bracketed_set(&self) -> bool {
        let has_items =
            || self.outer_tokens(self.next + 1).any(|(_, it)| matches!(it.text, "," | ".."));
        self.is_at("{") || self.is_at("[") || (self.is_at("(") && has_items())
    }

    pub(super) fn set_or_number(&mut self) -> Result<Vec<Source>> {
        if self.is_at_bracketed_set() {
            return Ok(with_constants_listed(self.bracketed(Self::set_or_number)?.concat()));
        }
        if self.is_at_named_set() {
            return self.named_set().map(|source| vec![source]);
        }
        if let Some(Value::Set(sources, spelling)) = self.parameter() {
            self.replace(spelling.clone());
            return Ok(sources.clone());
        }
        let stars = usize::from(self.is_at("*"));
        if let Some(Meaning::Rest(slot)) = self.meaning(self.ahead(stars).text) {
            self.next += stars + 1;
            return Ok(vec![Source::Rest(self.read(slot))]);
        }
        let low = self.arithmetic()?;
        Ok(vec![if self.take("..") {
            Source::Range(low, self.arithmetic()?)
        } else {
            Source::One(low)
        }])
    }

    fn named_set(&mut self) -> Result<Source> {
        let (first, name) = (self.next, self.peek().text.to_lowercase());
        self.next += 1;
        let next = self.peek().text;
        let arguments = match next {
            "(" => self.bracketed(Self::expression)?,
            // A set of moves is written `powers:2`.
            ":" if name == "powers" && self.take(":") => vec![self.arithmetic()?],
            _ => Vec::new(),
        };
        let mut arguments = arguments.into_iter();
        Ok(
            match (
                &*name,
                Named::from_name(&name),
                arguments.next(),
                arguments.next(),
                arguments.next(),
            ) {
                (_, Some(Named::Any), bound, None, _) => match bound {
                    Some(bound) => Source::Range(Expression::Number(1), bound),
                    None => Source::Named(Named::Any, None),
                },
                (_, Some(named), bound, None, _) => Source::Named(named, bound),
                ("divisors", _, Some(whole), None, _) => Source::Divisors(whole),
                ("digits", _, Some(whole), None, _) => Source::Digits(whole),
                ("powers", _, Some(base), bound, None) => Source::Powers(base, bound),
                ("powers", ..) => {
                    return Err(self.at(
                        first..self.next,
                        "`powers` takes a base and a bound; write `powers(2, n)`",
                    ));
                }
                _ => {
                    return Err(self.at(
                        first..self.next,
                        &format!("`{name}` takes one number; write `{name}(n)`"),
                    ));
                }
            },
        )
    }
}

pub(super) fn with_constants_listed(mut sources: Vec<Source>) -> Vec<Source> {
    let constant = |source: &Source| match source {
        Source::One(Expression::Number(number)) => Some(*number),
        _ => None,
    };
    let mut constants = Vec::from_iter(sources.iter().filter_map(constant));
    if constants.len() >= FEWEST_LISTED {
        constants.sort_unstable();
        constants.dedup();
        sources.retain(|source| constant(source).is_none());
        sources.push(Source::Listed(constants.into()));
    }
    sources
}
