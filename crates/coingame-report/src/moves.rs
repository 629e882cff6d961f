//! Moves in the words of their game, and as people type them.

use crate::words;
use coingame::internal::{Code, Ruleset, Shape};
use coingame::{Ending, Error, Game, Move, Pile, Result};

/// `take`, `takes`, `taking` or `took`.
#[derive(Clone, Copy)]
pub enum Form {
    Plain,
    Third,
    Going,
    Past,
}

pub fn verb(played: &Move, form: Form) -> &'static str {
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
pub fn told(played: &Move, piles: usize, form: Form) -> String {
    format!("{} {}", verb(played, form), object(played, piles))
}

/// What may be done, unless the list of the moves says it all.
pub fn rules(game: &Game) -> Option<String> {
    let name = game.moves().to_string();
    if name == "divisors" {
        return Some("A move takes a divisor of the pile, other than the pile itself.".into());
    }
    Some(match (game.ruleset()?, &*name) {
        (_, "grundy") => "A move splits a pile into two unequal ones.".into(),
        (_, "0.77") => "A move knocks down one pin, or two that stand side by side.".into(),
        (_, "0.07") => "A move knocks down two pins that stand side by side.".into(),
        (_, "0.137") => "The coins of a pile lie in a row. A move takes one of them together with \
            the coins next to it, which may split the row in two."
            .into(),
        (Ruleset::Splitting(code), _) => octal_rules(code),
        (Ruleset::Wythoff, _) => {
            "A move takes any number from one pile, or the same from both.".into()
        }
        (Ruleset::Staircase, _) => "A move takes coins one step down. Step 1 is the floor.".into(),
        (Ruleset::TimesLast { factor, .. }, _) => {
            format!(
                "A move takes at most {factor} times the last take, and the first move not the whole pile."
            )
        }
    })
}

/// The digits of an octal code, spelled out.
fn octal_rules(code: &Code) -> String {
    let option = |(take, &digit): (usize, &u8)| {
        let ways = [(1, "nothing"), (2, "one pile"), (4, "two piles")];
        let left: Vec<_> = ways.iter().filter(|way| digit & way.0 != 0).map(|way| way.1).collect();
        match (take, digit) {
            (_, 0) => None,
            (0, _) => Some("splits a pile in two".into()),
            _ => Some(format!(
                "takes {} from a pile and leaves {} in its place",
                words::counted(take, "coin"),
                words::list(&left, "or")
            )),
        }
    };
    let options: Vec<_> = code.digits().iter().enumerate().filter_map(option).collect();
    format!("A move {}.", options.join("; or it "))
}

/// Which positions lose, in the games whose rule is no cycle.
pub fn law(game: &Game) -> Option<String> {
    Some(match game.ruleset().filter(|_| game.ending() == Ending::Normal)? {
        Ruleset::Splitting(_) => return None,
        Ruleset::Wythoff => {
            "Two piles that differ by k lose exactly when the smaller is k times the golden \
            ratio, rounded down: 0 and 0, 1 and 2, 3 and 5, 4 and 7, and so on."
                .into()
        }
        Ruleset::Staircase => {
            "A position loses exactly when the xor of steps 2, 4, 6, ... is 0. Coins that \
            come down to one of those can be sent on at once."
                .into()
        }
        Ruleset::TimesLast { factor, .. } => format!(
            "Start at 1, and make each term the one before plus the least term that, times {factor}, reaches it. \
             Write the pile as a sum of terms, the largest first. It loses exactly when the smallest may not be taken."
        ),
    })
}

/// How to type a move.
pub fn form(game: &Game, piles: usize) -> &'static str {
    match game.ruleset() {
        Some(Ruleset::Splitting(_)) => {
            "a move as `2 from 1` (2 from pile 1), or for a split `2 from 1 leaving 3` (one part is 3) or `split 1 leaving 3`"
        }
        Some(Ruleset::Wythoff) => "a move as `3 from 1` (3 coins from pile 1) or `3 from both`",
        Some(Ruleset::Staircase) => "a move as `3 from 2` (3 coins down from step 2)",
        _ if piles == 1 => "how many coins you take",
        _ => "a move as `3 from 1` (3 coins from pile 1)",
    }
}

/// How to type a move where the pile is chosen already.
pub fn form_within_pile(game: &Game) -> &'static str {
    match game.ruleset() {
        Some(Ruleset::Splitting(_)) => {
            "one amount, or for a split `2 leaving 3` (one part is 3) or `split leaving 3`"
        }
        Some(Ruleset::Wythoff) => "one amount, such as `3`, or `3 from both`",
        _ => "one amount, such as `3`",
    }
}

/// As [`read`] takes it, for its own pile.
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
