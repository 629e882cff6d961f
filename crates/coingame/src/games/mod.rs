//! The registry of games. Each is a file that implements the [model](model::Ruleset), and `--help`,
//! the page's menu and the errors all take their lists from here.

mod description;
mod divisors;
mod lasker;
mod model;
mod nim;
mod splitting;
mod staircase;
mod subtraction;
mod times_last;
mod written;
mod wythoff;

pub use description::{Description, Layout};
pub use model::Entry;
pub(crate) use model::{
    Evaluator, Goal, Known, MoveIter, PileValues, PositionValues, Ruleset, Shared, SparseLosses,
    TakeAway, Theorem, ValueSource,
};

pub(crate) use written::{of_amounts, of_rule};

use crate::Result;
use model::Registration;
use std::sync::Arc;

const NAMED_GAMES: &[Registration] = &[
    splitting::REGISTRATION,
    wythoff::REGISTRATION,
    staircase::REGISTRATION,
    nim::REGISTRATION,
    lasker::REGISTRATION,
    times_last::REGISTRATION,
];

/// Every name of a game. Octal games can also be asked for by their codes.
pub fn entries() -> impl Iterator<Item = Entry> {
    NAMED_GAMES.iter().flat_map(|game| game.entries).copied()
}

/// The game of that name or code, in any letter case and with spaces or `_` for hyphens. `None` for
/// text that looks like neither.
pub(crate) fn by_name(text: &str) -> Option<Result<Shared>> {
    let text = text.trim().to_lowercase();
    // A number after a colon keeps its own spelling, as in 1_000.
    let (name, number) = text.split_at(text.find(':').unwrap_or(text.len()));
    let name = name.replace([' ', '_'], "-") + number;
    NAMED_GAMES.iter().find_map(|game| (game.parse)(&name))
}

/// The game that is written in place of a set of moves, though its amounts depend on the pile.
pub(crate) fn by_moves(text: &str) -> Option<Shared> {
    text.eq_ignore_ascii_case(divisors::NAME).then(|| Arc::new(divisors::DivisorGame) as Shared)
}
