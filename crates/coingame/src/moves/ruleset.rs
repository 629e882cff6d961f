//! The games whose moves are more than a set of amounts, and their names.

use crate::error::{Error, Result};
use crate::number::Pile;
use std::fmt;

/// A code has at most this many digits after its point.
const MOST_DIGITS: usize = 64;

const NAMES: [(&str, &str); 5] = [
    ("kayles", "0.77"),
    ("dawson-kayles", "0.07"),
    ("dawson-chess", "0.137"),
    ("officers", "0.6"),
    ("fibonacci-nim", "times-last:2"),
];

/// A game that has a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    /// An octal game, or Grundy's game.
    Splitting(Code),
    /// Take any number from one of two piles, or the same from both.
    Wythoff,
    /// Move any number of coins one pile to the left.
    Staircase,
    /// Take at most `factor` times the last take.
    TimesLast {
        /// At least 1.
        factor: u64,
        /// The most that the next move may take; with none, anything but the whole pile.
        limit: Option<Pile>,
    },
}

/// How a pile may be cut.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// Digit k is about taking k coins. The last is not 0.
    digits: Vec<u8>,
    /// The two parts must differ, as in Grundy's game.
    pub(crate) is_unequal: bool,
}

impl Code {
    /// Digit k adds 1 if k may be taken as a whole pile, 2 if that may leave one pile, and 4 if two.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    fn amounts(&self, bit: u8) -> impl Iterator<Item = usize> + Clone {
        self.digits.iter().enumerate().filter(move |(_, digit)| *digit & bit != 0).map(|it| it.0)
    }

    pub(crate) fn largest_take(&self) -> usize {
        self.digits.len() - 1
    }

    /// The amounts that may be taken while leaving two piles.
    pub(crate) fn splits(&self) -> impl Iterator<Item = usize> + Clone {
        self.amounts(4)
    }

    /// The amounts that may be taken while leaving one pile.
    pub(crate) fn takes(&self) -> Vec<usize> {
        self.amounts(2).collect()
    }

    pub(crate) fn may_split(&self, take: usize) -> bool {
        self.digits.get(take).is_some_and(|digit| digit & 4 != 0)
    }

    /// Whether `take` may be taken without a split, from a pile that then has some left or not.
    pub(crate) fn may_take(&self, take: usize, leaves_some: bool) -> bool {
        self.digits.get(take).is_some_and(|digit| digit & if leaves_some { 2 } else { 1 } != 0)
    }

    /// The piles that the moves without a split leave of `pile`.
    pub(crate) fn whole_options(&self, pile: usize) -> impl Iterator<Item = usize> {
        let takes = 1..=self.largest_take().min(pile);
        takes.filter(move |&take| self.may_take(take, take < pile)).map(move |take| pile - take)
    }

    fn parse(text: &str) -> Option<Result<Self>> {
        let (first, rest) = text.split_once('.')?;
        if !first.bytes().chain(rest.bytes()).all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let all = format!("{first:0>1}{}", rest.trim_end_matches('0'));
        let complaint = match first {
            "" | "0" | "4" if all == "0" => "allows no move; give a code such as 0.77",
            "" | "0" | "4" if all.len() > 1 + MOST_DIGITS => "is too long; use at most 64 digits",
            "" | "0" | "4" if all.bytes().all(|byte| matches!(byte, b'0'..=b'7')) => {
                let digits = all.bytes().map(|byte| byte - b'0').collect();
                return Some(Ok(Self { digits, is_unequal: false }));
            }
            _ => "is no octal code; write 0. or 4. and then digits up to 7, as in 0.77",
        };
        Some(Err(Error::about(text, complaint)))
    }
}

impl Ruleset {
    /// `None` for text that does not look like the name of a game.
    pub(crate) fn parse(text: &str) -> Option<Result<Self>> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        let name = NAMES.iter().find(|it| it.0 == name).map_or(&*name, |it| it.1);
        Some(Ok(match name {
            "grundy" => Self::Splitting(Code { digits: vec![4], is_unequal: true }),
            "wythoff" => Self::Wythoff,
            "staircase" => Self::Staircase,
            _ => {
                let Some(factor) = name.strip_prefix("times-last:") else {
                    return Some(Code::parse(name)?.map(Self::Splitting));
                };
                let factor = factor.parse::<Pile>().and_then(|factor| factor.to_move());
                let remedy =
                    |_| Error::about(text, "has no factor; use 1 or more, as in times-last:2");
                return Some(
                    factor.map(|factor| Self::TimesLast { factor, limit: None }).map_err(remedy),
                );
            }
        }))
    }

    pub(crate) fn unknown(text: &str) -> Error {
        let complaint = "is no game; give an octal code such as 0.77, or one of kayles, dawson-kayles, \
            dawson-chess, officers, grundy, wythoff, staircase, fibonacci-nim and times-last:K";
        Error::about(text, complaint)
    }

    /// The name that its code or factor also has.
    pub fn common_name(&self) -> Option<&'static str> {
        let own = self.to_string();
        NAMES.iter().find(|it| it.1 == own).map(|it| it.0)
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Splitting(code) if code.is_unequal => f.write_str("grundy"),
            Self::Splitting(Code { digits, .. }) => {
                write!(f, "{}.", digits[0])?;
                let rest = if digits.len() > 1 { &digits[1..] } else { &[0] };
                rest.iter().try_for_each(|digit| write!(f, "{digit}"))
            }
            Self::Wythoff => f.write_str("wythoff"),
            Self::Staircase => f.write_str("staircase"),
            Self::TimesLast { factor, .. } => write!(f, "times-last:{factor}"),
        }
    }
}
