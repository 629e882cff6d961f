//! Moves in the words of their game, and as people type them.

use crate::words;
use coingame::internal::{Description, Layout, Shape};
use coingame::{Error, Game, Move, Pile, Result};

/// `take`, `takes`, `taking` or `took`.
#[derive(Clone, Copy)]
pub enum VerbForm {
    Plain,
    Third,
    Going,
    Past,
}

/// What programs are told of a move from `piles`: what it takes and leaves, unless it has no such amounts, and all
/// piles after it, unless those follow from the amounts in every game of its kind.
pub fn parts<'a>(
    played: &'a Move,
    game: &Game,
    piles: &[Pile],
) -> (Option<(&'a Pile, &'a Pile)>, Option<Vec<Pile>>) {
    let has_amounts = !matches!(played.shape(), Shape::Replace(_));
    let has_after = game.description().is_named || game.description().is_written;
    (has_amounts.then(|| (played.take(), played.leaves())), has_after.then(|| played.after(piles)))
}

pub fn verb(played: &Move, game: &Game, form: VerbForm) -> &'static str {
    let forms = match played.shape() {
        Shape::Split(_) if played.take().is_zero() => ["split", "splits", "splitting", "split"],
        Shape::Take | Shape::Split(_) | Shape::Both if !game.description().is_rule() => {
            ["take", "takes", "taking", "took"]
        }
        _ => ["move", "moves", "moving", "moved"],
    };
    forms[form as usize]
}

/// What follows the verb, for a move from `piles`: `3, leaving 2`, or under a written rule `to (3, 5)`.
pub fn object(played: &Move, game: &Game, piles: &[Pile]) -> String {
    match game.description().is_rule() {
        true => format!("to {}", words::position(&game.after(played), &played.after(piles))),
        false => amounts(played, piles.len()),
    }
}

/// `3, leaving 2`, or among several `piles` `3 from pile 1, leaving 2`. People count piles from 1.
pub fn amounts(played: &Move, piles: usize) -> String {
    let (take, leaves, number) = (played.take(), played.leaves(), played.index() + 1);
    let source = if piles > 1 { format!(" from pile {number}") } else { String::new() };
    match played.shape() {
        Shape::Take | Shape::Replace(_) => format!("{take:#}{source}, leaving {leaves:#}"),
        Shape::Both => format!("{take:#} from both piles"),
        Shape::Down => format!("{take:#} from step {number} down to step {}", number - 1),
        Shape::Split(part) => {
            let parts = format!("{part:#} and {:#}", leaves.minus(part).unwrap_or_default());
            match (take.is_zero(), piles > 1) {
                (true, true) => format!("pile {number} into {parts}"),
                (true, false) => format!("it into {parts}"),
                (false, _) => format!("{take:#}{source}, leaving {parts}"),
            }
        }
    }
}

/// As [`amounts`], for a game that splits piles. A split changes the numbers of the piles after it,
/// so a line of play names each pile by its size: `1 from a pile of 4, leaving 1 and 2`.
pub fn amounts_by_size(played: &Move, piles: &[Pile]) -> String {
    let (take, size) = (played.take(), &piles[played.index()]);
    let alone = amounts(played, 1);
    match alone.strip_prefix("it ") {
        _ if piles.len() == 1 => alone,
        Some(parts) => format!("a pile of {size:#} {parts}"),
        None => {
            alone.replacen(&format!("{take:#}"), &format!("{take:#} from a pile of {size:#}"), 1)
        }
    }
}

/// With its verb.
pub fn told(played: &Move, game: &Game, piles: &[Pile], form: VerbForm) -> String {
    format!("{} {}", verb(played, game, form), object(played, game, piles))
}

/// How to type a move.
pub fn form(game: &Game, piles: usize) -> &'static str {
    match game.description() {
        it if it.is_rule() => "the position that you leave, or the `#number` of a move",
        Description { may_split: true, .. } => {
            "a move as `2 from 1` (2 from pile 1), or for a split `2 from 1 leaving 3` (one part is 3) or `split 1 leaving 3`"
        }
        Description { layout: Layout::Pair, .. } => {
            "a move as `3 from 1` (3 coins from pile 1) or `3 from both`"
        }
        Description { layout: Layout::Steps, .. } => {
            "a move as `3 from 2` (3 coins down from step 2)"
        }
        _ if piles == 1 => "how many coins you take",
        _ => "a move as `3 from 1` (3 coins from pile 1)",
    }
}

/// How to type a move where the pile is chosen already.
pub fn form_within_pile(game: &Game) -> &'static str {
    match game.description() {
        it if it.is_rule() => "the position that you leave, with all its numbers",
        Description { may_split: true, .. } => {
            "one amount, or for a split `2 leaving 3` (one part is 3) or `split leaving 3`"
        }
        Description { layout: Layout::Pair, .. } => "one amount, such as `3`, or `3 from both`",
        _ => "one amount, such as `3`",
    }
}

/// A move from `piles` as it would be typed, in one word and without the number of its pile.
pub fn typed(played: &Move, game: &Game, piles: &[Pile]) -> String {
    if game.description().is_rule() {
        let (next, after) = (game.after(played), played.after(piles));
        let part = |part: &[Pile]| Vec::from_iter(part.iter().map(Pile::to_string)).join(",");
        return match game.description().width() {
            Some(_) if !after.is_empty() => part(&after),
            _ => format!(
                "[{}]",
                String::from_iter(
                    next.parts(&after).into_iter().map(|it| format!("({})", part(it)))
                )
            ),
        };
    }
    match played.shape() {
        Shape::Split(part) => format!("{}/{part}", played.take()),
        Shape::Both => format!("{}/both", played.take()),
        Shape::Take | Shape::Down | Shape::Replace(_) => played.take().to_string(),
    }
}

/// A position as people type it: the numbers within each pair of round brackets or braces, or else all numbers as
/// one list. `None` if it has no such form.
pub fn read_position(text: &str) -> Option<Result<Vec<Vec<Pile>>>> {
    let numbers = |text: &str| {
        let words = text.split(|it: char| it.is_whitespace() || ",;[]".contains(it));
        Vec::from_iter(
            words
                .filter(|word| !["", "move", "to", "leave", "and"].contains(word))
                .map(String::from),
        )
    };
    let pieces = Vec::from_iter(text.split(['(', ')', '{', '}']).map(numbers));
    let parts = match &pieces[..] {
        [all] if *all == ["nothing"] || text.trim() == "[]" => Vec::new(),
        [all] if !all.is_empty() => pieces,
        [_, _, ..] if pieces.iter().step_by(2).all(Vec::is_empty) => {
            pieces.into_iter().skip(1).step_by(2).collect()
        }
        _ => return None,
    };
    let has_word = parts.iter().flatten().any(|word| word.starts_with(char::is_alphabetic));
    (!has_word)
        .then(|| parts.iter().map(|part| part.iter().map(|word| word.parse()).collect()).collect())
}

/// The pile from 0, the amount and the shape of a move; `None` if it has no such form. It is from
/// the pile `usual` unless it names one. A `/` is short for `leaving`, and `/both` for `from both`.
pub fn read(text: &str, usual: Option<usize>) -> Option<Result<(usize, Pile, Shape)>> {
    let text = text.replace("/both", " from both").replace('/', " leaving ").replace(", ", " ");
    let text = text.replace("split", "0 from").replace("into", "leaving");
    let fillers = ["take", "move", "pile", "piles", "step", "down"];
    let words: Vec<_> = text.split_whitespace().filter(|word| !fillers.contains(word)).collect();
    let (take, rest) = words.split_first().filter(|it| !it.0.starts_with(char::is_alphabetic))?;
    let (index, shape) = match rest {
        ["from", "both"] => return Some(take.parse().map(|take| (0, take, Shape::Both))),
        ["from", pile, shape @ ..] if *pile != "leaving" => {
            (pile.parse::<usize>().unwrap_or(0).wrapping_sub(1), shape)
        }
        ["from", shape @ ..] | shape => (usual?, shape),
    };
    let shape: Result<_, Error> = match shape {
        [] => Ok(Shape::Take),
        ["leaving", part] | ["leaving", part, "and", _] => part.parse().map(Shape::Split),
        _ => return None,
    };
    Some(shape.and_then(|shape| Ok((index, take.parse()?, shape))))
}
