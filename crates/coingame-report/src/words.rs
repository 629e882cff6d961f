//! Games, positions and moves in words.

use crate::text::{Span, strong};
use coingame::internal::{joined, printable};
use coingame::{Ending, Game, Pile, Player};
use std::fmt::Display;

/// Long lists for people are cut after this many items.
pub const SHOWN: usize = 20;
/// A rule is cut after this many characters.
const LONGEST_RULE: usize = 200;

/// `a`, `a or b`, `a, b or c`; cut, and saying so, if there are many.
pub fn list<T: Display>(items: &[T], conjunction: &str) -> String {
    let mut words: Vec<_> = items.iter().take(SHOWN).map(|item| format!("{item:#}")).collect();
    words.extend((items.len() > SHOWN).then(|| format!("{} more", items.len() - SHOWN)));
    joined(&words, conjunction)
}

/// `1 coin`, `2 coins`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = format!("{number:#}");
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `62,682,496,803`. A number that is too long to read is shortened instead.
pub fn grouped(number: impl Display) -> String {
    let mut text = format!("{number:#}");
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        for place in (1..=text.len().saturating_sub(3)).rev().step_by(3) {
            text.insert(place, ',');
        }
    }
    text
}

/// `moves {1, 3, 4}`, and the ending if it is not the usual one.
pub fn game(game: &Game) -> String {
    let ending =
        if game.ending() == Ending::Misere { ", misère play (who cannot move wins)" } else { "" };
    if game.description().is_rule() {
        return format!("rule `{}`{ending}", printable(&game.moves().to_string(), LONGEST_RULE));
    }
    if game.description().is_named {
        let code = game.moves();
        let name =
            game.description().alias.map_or(code.to_string(), |name| format!("{name} ({code})"));
        let limit =
            game.limit().map(|limit| format!(", at most {limit:#} first")).unwrap_or_default();
        return format!("game {name}{limit}{ending}");
    }
    let text = game.moves().to_string();
    let items: Vec<_> = text.split(',').collect();
    let moves = match game.moves().largest() {
        None => format!("{{{text}}}"),
        Some(largest) if items.len() > 12 => {
            format!("{{{}, ... up to {largest}}}", items[..8].join(", "))
        }
        Some(_) => format!("{{{}}}", items.join(", ")),
    };
    format!("moves {moves}{ending}")
}

/// Piles as a written rule reads them: `5`, `(3, 5)`, `2 and 3`, or `nothing`.
pub fn position(game: &Game, piles: &[Pile]) -> String {
    let part = |part: &[Pile]| match part {
        [pile] if game.description().width() == Some(1) => format!("{pile:#}"),
        _ => {
            format!("({})", Vec::from_iter(part.iter().map(|pile| format!("{pile:#}"))).join(", "))
        }
    };
    match Vec::from_iter(game.parts(piles).into_iter().map(part))[..] {
        [] => "nothing".into(),
        ref parts => list(parts, "and"),
    }
}

/// `Position (3, 5)`, `Positions 2 and 3`.
pub fn named_position(game: &Game, piles: &[Pile]) -> String {
    format!(
        "Position{} {}",
        if game.parts(piles).len() > 1 { "s" } else { "" },
        position(game, piles)
    )
}

/// The line that repeats a position as it was read.
pub fn heading(rules: &Game, piles: &[Pile]) -> String {
    match piles {
        _ if rules.description().is_rule() => {
            format!("{}, {}.", named_position(rules, piles), game(rules))
        }
        [pile] => format!("{}, {}.", counted(pile, rules.description().token), game(rules)),
        _ => format!("Piles {}, {}.", list(piles, "and"), game(rules)),
    }
}

/// The line that repeats a game as it was read.
pub fn title(rules: &Game) -> String {
    capital(&game(rules))
}

/// `words` as the start of a sentence.
pub fn capital(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}

/// What follows `Grundy values`, where a reader might take them for those of misère play.
pub fn of_normal_play(rules: &Game) -> &'static str {
    if rules.ending() == Ending::Misere { " of normal play" } else { "" }
}

/// The end of a game that is won on points.
pub fn result(winner: Option<Player>, margin: i128) -> Span {
    strong(winner.map_or("A tie".into(), |winner| format!("{winner} wins by {}", margin.abs())))
}

/// Why a typed answer was not taken.
pub fn try_again(error: &coingame::Error) -> String {
    format!("Try again: {error}.")
}
