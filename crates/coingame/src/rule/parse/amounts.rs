//! A set of moves that depends on the pile, such as `1..n/2` or `1, digits(n)`. It is short for the rule
//! `n -> n - k for k in {...} if k >= 1`.

use super::{Meaning, Parser};
use crate::Result;
use crate::rule::arithmetic::Operator;
use crate::rule::clause::Clause;
use crate::rule::tree::{Entry, Expression, Field, Part, Qualifier, Slot, Source};
use crate::rule::{Parameter, Rule};
use crate::set::Named;
use crate::syntax;

const PILE: Slot = 0;
const AMOUNT: Slot = 1;

/// Whether the text of a set of moves has the pile `n` in it, or its `divisors`.
pub(crate) fn depends_on_pile(text: &str) -> bool {
    syntax::names(text).any(|name| name == "n" || name.eq_ignore_ascii_case("divisors"))
}

impl Rule {
    /// A parameter that the text does not use is no error here.
    pub fn parse_amounts(text: &str, parameters: &[Parameter]) -> Result<Self> {
        let mut parser = Parser::new(text, parameters)?;
        (parser.variables, parser.slots) = (vec![("n", Meaning::Number(PILE))], 2);
        let mut clauses = vec![parser.amounts()?];
        while parser.take(",") && !parser.is_at_end() {
            clauses.push(parser.amounts()?);
        }
        if !parser.is_at_end() {
            return Err(parser.unexpected("a comma between two items"));
        }
        Ok(parser.rule(clauses, Some(1), false))
    }

    /// For a rule from [`parse_amounts`](Self::parse_amounts): the whole rule that its text is short for.
    pub fn amounts_as_rule(&self) -> String {
        let Ok(mut parser) = Parser::new(&self.spelling, &[]) else { return String::new() };
        parser.variables = vec![("n", Meaning::Number(PILE))];
        let mut clauses = Vec::new();
        while let (first, Ok(clause)) = (parser.next, parser.amounts()) {
            let item = parser.spelling(first..parser.next);
            let set = match (item.split_once(':'), &clause.qualifiers[0]) {
                (Some((name, excluded)), _) if name.contains('-') => {
                    format!("1..n if k not in {{{excluded}}}")
                }
                _ if item.eq_ignore_ascii_case("divisors") => "divisors(n) if k < n".into(),
                (Some((_, base)), _) => format!("powers({base}, n)"),
                _ if Named::from_name(&item).is_some() => format!("{item}(n)"),
                (_, Qualifier::For(_, sources)) => match &sources[..] {
                    [
                        Source::Range(Expression::Number(1..), _)
                        | Source::Named(..)
                        | Source::Digits(_)
                        | Source::Divisors(_),
                    ] => item,
                    _ => format!("{{{item}}} if k > 0"),
                },
                (_, Qualifier::If(_)) => item,
            };
            clauses.push(format!("n -> n - k for k in {set}"));
            parser.take(",");
        }
        clauses.join("; ")
    }
}

impl Parser<'_> {
    /// The clause for the next item.
    fn amounts(&mut self) -> Result<Clause> {
        let (first, [pile, amount]) = (self.next, [PILE, AMOUNT].map(Expression::Variable));
        let words = Vec::from_iter((0..4).map(|distance| self.ahead(distance).text.to_lowercase()));
        let mut conditions =
            vec![Expression::binary(Operator::AtMost, Expression::Number(1), amount.clone())];
        let sources = if words == ["all", "-", "but", ":"] {
            self.next += 4;
            let mut excluded = self.set_or_number()?;
            while self.take(",") {
                excluded.extend(self.set_or_number()?);
            }
            let is_excluded = Expression::Member(amount.clone().into(), excluded);
            conditions.push(Expression::binary(
                Operator::Equal,
                is_excluded,
                Expression::Number(0),
            ));
            vec![Source::Named(Named::Any, None)]
        } else if words[0] == "divisors" && words[1] != "(" {
            // On its own, this word means those below the pile.
            self.next += 1;
            conditions.push(Expression::binary(Operator::Less, amount.clone(), pile.clone()));
            vec![Source::Divisors(pile.clone())]
        } else {
            self.set_or_number()?
        };
        let sources = sources.into_iter().map(|source| source.bounded_by(&pile)).collect();
        let qualifiers = [Qualifier::For(AMOUNT, sources)]
            .into_iter()
            .chain(conditions.into_iter().map(Qualifier::If));
        let left = Entry::Number(Expression::binary(Operator::Subtract, pile, amount));
        let parts = vec![Part { entries: vec![left], qualifiers: Vec::new() }];
        Ok(Clause::new(
            vec![Field::Name(PILE)],
            qualifiers.collect(),
            parts,
            self.place(first..self.next),
        ))
    }
}
