//! `coingame explain`.

use super::solve::{move_json, position_json, strings};
use crate::options::{Format, Position, Work};
use crate::output;
use crate::wording::{self, BOLD, taking, wrapped};
use anyhow::Result;
use coingame::{Ending, Explanation, Game, Grundy, Move, Outcome, Pile, Reply};
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame explain 5 3 4
  coingame explain 8 --moves 1..3
  coingame explain 3 4 5 --moves any --misere")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    work: Work,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, piles) = args.position.read()?;
    let game = args.work.on(game);
    let proof = game.explain(&piles)?;
    if args.format.is_json() {
        return output::json(&as_json(&game, &piles, &proof));
    }
    let is_named = matches!(&piles[..], [pile] if *pile > 999.into());
    let name = if is_named { "n = " } else { "" };
    let mut parts = vec![wrapped(&format!("{name}{}", wording::heading(&game, &piles)))];
    parts.extend(proof.values().map(|(values, xor)| sum(&game, &proof, values, &xor)));
    parts.push(argument(&game, &piles, &proof));
    if !proof.strip().is_empty() {
        parts.push(strip(proof.strip()));
        let unproved =
            "No rule for all piles is known or quickly proved; the answer above is exact.";
        parts.push(wrapped(&proof.pattern().map_or(unproved.into(), ToString::to_string)));
    }
    output::say(parts.join("\n\n"))
}

/// The verdict, the move to the lost position, and the answer to each move from there.
pub fn argument(game: &Game, piles: &[Pile], proof: &Explanation) -> String {
    let winner = proof.outcome().winner();
    let (loser, verdict) = (winner.opponent(), format!("{BOLD}{winner} wins{BOLD:#}"));
    let opening = match proof.winning_move() {
        Some(winning) => {
            format!("{verdict} by taking {}. That is a loss for B", step(winning, piles))
        }
        None if proof.outcome().is_win() => {
            return format!("{verdict}: A cannot move, which wins misère play.");
        }
        None => format!("{verdict}. This is a loss for A"),
    };
    if proof.replies().is_empty() {
        return wrapped(&format!("{opening}, who cannot move."));
    }
    let mut lines = vec![wrapped(&format!("{opening}, as every move has an answer:"))];
    let line = |reply: &Reply| {
        let answer = match reply.answer() {
            Some(answer) => format!("{winner} takes {}", step(answer, piles)),
            None => format!("{winner} cannot move, and wins"),
        };
        format!("  if {loser} takes {}, {answer}", step(reply.attempt(), piles))
    };
    lines.extend(proof.replies().iter().map(line));
    if !proof.answers_every_move() {
        lines.push("  ... and likewise for the other moves, which are too many to show.".into());
    }
    if proof.replies().iter().any(|reply| reply.answer().is_some()) {
        let end =
            if game.ending() == Ending::Misere { "must make the last move" } else { "cannot move" };
        lines.push(format!("Each answer leaves {loser} a smaller loss, until {loser} {end}."));
    }
    lines.join("\n")
}

/// A move in words. So that a line fits the screen, a long pile is written by its distance from n,
/// and among several piles it is left out.
fn step(played: &Move, piles: &[Pile]) -> String {
    let (take, leaves) = (played.take(), played.leaves());
    let is_long = |number: &Pile| *number >= 1_000_000_000.into();
    match piles[played.index()].minus(leaves) {
        _ if piles.len() > 1 && is_long(leaves) => {
            format!("{take:#} from pile {}", played.index() + 1)
        }
        Some(distance) if is_long(leaves) && distance < *leaves => {
            format!("{take:#}, leaving n-{distance:#}")
        }
        _ => taking(played, piles.len()),
    }
}

fn sum(game: &Game, proof: &Explanation, values: &[Grundy], xor: &Grundy) -> String {
    let law = match game.ending() {
        Ending::Misere => {
            "Piles lose when it is 0, unless no value is above 1: then they lose when it is 1."
        }
        _ => {
            "Piles lose exactly when it is 0: every move changes the xor, and from any other xor some move makes it 0."
        }
    };
    let mut text = format!(
        "Their Grundy values are {}, whose xor is {xor:#}. {law}",
        wording::list(values, "and")
    );
    if let Some(lost) = proof.lost_values().filter(|_| proof.winning_move().is_some()) {
        text += &format!(" The move below leaves the values {}.", wording::list(lost, "and"));
    }
    wrapped(&text)
}

/// Piles above their outcomes. Long piles are written as their distance from n.
fn strip(strip: &[(Pile, Outcome)]) -> String {
    let relative = strip.last().is_some_and(|(pile, _)| *pile > 999.into());
    let (mut names, mut outcomes) = (String::from("pile   "), String::from("outcome"));
    for (distance, (pile, outcome)) in (0..strip.len()).rev().zip(strip) {
        let name = match distance {
            _ if !relative => pile.to_string(),
            0 => "n".into(),
            10.. => continue,
            _ => format!("n-{distance}"),
        };
        let (letter, style) =
            if outcome.is_win() { ('W', anstyle::Style::new()) } else { ('L', BOLD) };
        names += &format!("{name:>4}");
        outcomes += &format!("   {style}{letter}{style:#}");
    }
    format!("{names}\n{outcomes}")
}

fn as_json(game: &Game, piles: &[Pile], proof: &Explanation) -> serde_json::Value {
    let reply = |reply: &Reply| json!({"attempt": move_json(reply.attempt()), "answer": reply.answer().map(move_json)});
    let cell = |(pile, outcome): &(Pile, Outcome)| json!({"pile": pile.to_string(), "outcome": outcome.name()});
    let mut answer = position_json(game, piles);
    answer["winner"] = proof.outcome().winner().to_string().into();
    answer["winning_move"] = proof.winning_move().map(move_json).into();
    answer["replies"] = proof.replies().iter().map(reply).collect();
    answer["replies_complete"] = proof.answers_every_move().into();
    answer["strip"] = proof.strip().iter().map(cell).collect();
    answer["rule"] = proof.pattern().map(ToString::to_string).into();
    if let Some((values, xor)) = proof.values() {
        answer["grundy"] = xor.to_string().into();
        answer["values"] = strings(values);
    }
    answer
}
