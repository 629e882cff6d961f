//! The syntax tree of a rule. Names are resolved: a variable is a slot, and a parameter is its value.

use super::Number;
use super::arithmetic::{Function, Operator};
use crate::set::Named;
use std::sync::Arc;

/// Where a [`Scope`](super::scope::Scope) keeps the value of a variable.
pub(super) type Slot = usize;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expression {
    Number(Number),
    Variable(Slot),
    Call(Function, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    /// 1 if the number is in the union of the sets, and otherwise 0.
    Member(Box<Self>, Vec<Source>),
}

/// A set of numbers. What is written between braces is a list of these, which stands for their union.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    One(Expression),
    /// Both ends are included.
    Range(Expression, Expression),
    /// Constants, rising.
    Listed(Arc<[Number]>),
    Divisors(Expression),
    Digits(Expression),
    /// Up to a bound, which only a condition may leave out.
    Named(Named, Option<Expression>),
    /// The powers of a base, up to such a bound.
    Powers(Expression, Option<Expression>),
    /// The numbers that a `*name` has matched.
    Rest(Slot),
}

#[derive(Clone, Debug)]
pub(super) enum Qualifier {
    For(Slot, Vec<Source>),
    If(Expression),
}

/// One entry of a pattern.
#[derive(Clone, Debug)]
pub(super) enum Field {
    Name(Slot),
    /// A number, or a name that came earlier in the pattern.
    Equal(Expression),
    Rest(Slot),
}

/// One entry of a position that a move leaves.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    Number(Expression),
    Rest(Slot),
}

/// A position that a move leaves, or with `qualifiers` one for each turn of their loops.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub entries: Vec<Entry>,
    pub qualifiers: Vec<Qualifier>,
}

/// How an expression depends on one variable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependence {
    None,
    /// As a + b * k does on k.
    Linear,
    Other,
}

impl Expression {
    /// Constants are worked out at once. If that fails the expression stays, as an `if` may rule it out.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        match (&left, &right) {
            (&Self::Number(a), &Self::Number(b)) if operator.apply(a, b).is_ok() => {
                Self::Number(operator.apply(a, b).unwrap_or_default())
            }
            // A product is much quicker than a power.
            (Self::Variable(_), Self::Number(2)) if operator == Operator::Power => {
                Self::binary(Operator::Multiply, left.clone(), left)
            }
            _ => Self::Binary(operator, Box::new([left, right])),
        }
    }

    /// How many operations and operands it has.
    pub fn size(&self) -> u64 {
        1 + match self {
            Self::Number(_) | Self::Variable(_) => 0,
            Self::Call(_, argument) => argument.size(),
            Self::Binary(_, sides) => sides[0].size() + sides[1].size(),
            Self::Member(number, sources) => {
                number.size() + sources.iter().map(Source::size).sum::<u64>()
            }
        }
    }

    pub fn dependence(&self, slot: Slot) -> Dependence {
        let other_if = |depends| if depends { Dependence::Other } else { Dependence::None };
        match self {
            Self::Variable(own) if *own == slot => Dependence::Linear,
            Self::Number(_) | Self::Variable(_) => Dependence::None,
            Self::Call(_, argument) => other_if(argument.mentions(slot)),
            Self::Member(number, sources) => {
                other_if(number.mentions(slot) || sources.iter().any(|it| it.mentions(slot)))
            }
            Self::Binary(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| side.dependence(slot));
                match operator {
                    Operator::Add | Operator::Subtract => left.max(right),
                    Operator::Multiply if left.min(right) == Dependence::None => left.max(right),
                    _ => other_if(left.max(right) > Dependence::None),
                }
            }
        }
    }

    pub fn mentions(&self, slot: Slot) -> bool {
        self.dependence(slot) > Dependence::None
    }
}

impl Source {
    /// The same set, up to `bound` if it has no end of its own.
    pub fn bounded_by(self, bound: &Expression) -> Self {
        match self {
            Self::Named(Named::Any, None) => Self::Range(Expression::Number(1), bound.clone()),
            Self::Named(named, None) => Self::Named(named, Some(bound.clone())),
            Self::Powers(base, None) => Self::Powers(base, Some(bound.clone())),
            finite => finite,
        }
    }

    pub fn arguments(&self) -> impl Iterator<Item = &Expression> {
        let arguments = match self {
            Self::Listed(_) | Self::Rest(_) => [None, None],
            Self::One(only) | Self::Divisors(only) | Self::Digits(only) => [Some(only), None],
            Self::Range(low, high) => [Some(low), Some(high)],
            Self::Named(_, bound) => [bound.as_ref(), None],
            Self::Powers(base, bound) => [Some(base), bound.as_ref()],
        };
        arguments.into_iter().flatten()
    }

    pub fn size(&self) -> u64 {
        1 + self.arguments().map(Expression::size).sum::<u64>()
    }

    pub fn mentions(&self, slot: Slot) -> bool {
        self.arguments().any(|argument| argument.mentions(slot))
    }
}

impl Qualifier {
    pub fn size(&self) -> u64 {
        match self {
            Self::For(_, sources) => sources.iter().map(Source::size).max().unwrap_or(0),
            Self::If(condition) => condition.size(),
        }
    }
}

impl Part {
    pub fn numbers(&self) -> impl Iterator<Item = &Expression> + Clone {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Number(number) => Some(number),
            Entry::Rest(_) => None,
        })
    }
}
