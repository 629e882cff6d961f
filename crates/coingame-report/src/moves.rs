//! Moves in the words of their game, and as people type them.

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

pub fn verb(played: &Move, form: VerbForm) -> &'static str {
    let forms = match played.shape() {
        Shape::Split(_) if played.take().is_zero() => ["split", "splits", "splitting", "split"],
        Shape::Down => ["move", "moves", "moving", "moved"],
        Shape::Take | Shape::Split(_) | Shape::Both => ["take", "takes", "taking", "took"],
    };
    forms[form as usize]
}

/// What follows the verb: `3, leaving 2`, or among several `piles` `3 from pile 1, leaving 2`. People
/// count piles from 1.
pub fn object(played: &Move, piles: usize) -> String {
    let (take, leaves, number) = (played.take(), played.leaves(), played.index() + 1);
    let source = if piles > 1 { format!(" from pile {number}") } else { String::new() };
    match played.shape() {
        Shape::Take => format!("{take:#}{source}, leaving {leaves:#}"),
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

/// As [`object`], for a game that splits piles. A split changes the numbers of the piles after it,
/// so a line of play names each pile by its size: `1 from a pile of 4, leaving 1 and 2`.
pub fn object_by_size(played: &Move, piles: &[Pile]) -> String {
    let (take, size) = (played.take(), &piles[played.index()]);
    let alone = object(played, 1);
    match alone.strip_prefix("it ") {
        _ if piles.len() == 1 => alone,
        Some(parts) => format!("a pile of {size:#} {parts}"),
        None => {
            alone.replacen(&format!("{take:#}"), &format!("{take:#} from a pile of {size:#}"), 1)
        }
    }
}

/// With its verb.
pub fn told(played: &Move, piles: usize, form: VerbForm) -> String {
    format!("{} {}", verb(played, form), object(played, piles))
}

/// How to type a move.
pub fn form(game: &Game, piles: usize) -> &'static str {
    match game.description() {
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
        Description { may_split: true, .. } => {
            "one amount, or for a split `2 leaving 3` (one part is 3) or `split leaving 3`"
        }
        Description { layout: Layout::Pair, .. } => "one amount, such as `3`, or `3 from both`",
        _ => "one amount, such as `3`",
    }
}

/// A move as it would be typed for [`read`], without the number of its pile.
pub fn typed(played: &Move) -> String {
    match played.shape() {
        Shape::Split(part) => format!("{}/{part}", played.take()),
        Shape::Both => format!("{}/both", played.take()),
        Shape::Take | Shape::Down => played.take().to_string(),
    }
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
