//! `coingame solve`.

use crate::options::{Format, Position, Work};
use crate::output;
use crate::wording::{self, BOLD, SHOWN};
use anyhow::Result;
use coingame::{Ending, Game, Move, Pile, Solution};
use serde_json::{Value, json};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame 5 3 4
  coingame solve 10^100 --moves 2,5,7 --json
  coingame solve 3 4 5 --moves any --misere --grundy")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    /// Also give the Grundy values
    #[arg(long)]
    grundy: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    work: Work,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, piles) = args.position.read()?;
    let game = args.work.on(game);
    let solution = if args.grundy { game.solve_with_values(&piles) } else { game.solve(&piles) }?;
    let values = solution.values().zip(solution.grundy()).filter(|_| args.grundy);
    if args.format.is_json() {
        let mut answer = position_json(&game, &piles);
        answer["winner"] = solution.winner().to_string().into();
        answer["method"] = solution.method().name().into();
        answer["winning_moves"] = solution.winning_moves().iter().map(move_json).collect();
        answer["winning_moves_complete"] = solution.lists_every_move().into();
        if let Some((values, grundy)) = values {
            answer["grundy"] = grundy.to_string().into();
            answer["values"] = strings(values);
        }
        return output::json(&answer);
    }
    let mut lines = vec![wording::heading(&game, &piles), verdict(&solution, piles.len())];
    lines.extend(values.map(|(values, grundy)| match values {
        [_] => format!("Grundy value: {grundy:#}."),
        _ => format!("Grundy values: {}. Their xor: {grundy:#}.", wording::list(values, "and")),
    }));
    output::say(lines.join("\n"))
}

fn verdict(solution: &Solution, piles: usize) -> String {
    let winner = format!("{BOLD}{} wins{BOLD:#}", solution.winner());
    let mut verdict = match solution.winning_moves() {
        [] if solution.outcome().is_win() => format!("{winner}: A cannot move."),
        [] => format!("{winner}: A has no winning move."),
        [only] => format!("{winner} by taking {}.", wording::taking(only, piles)),
        moves => {
            let line = |winning| format!("\n  {}", wording::taking(winning, piles));
            format!(
                "{winner} by taking any of:{}",
                moves.iter().take(SHOWN).map(line).collect::<String>()
            )
        }
    };
    match (solution.winning_moves().len().saturating_sub(SHOWN), solution.lists_every_move()) {
        (0, true) => {}
        (0, false) => verdict += "\n  ... there may be more, which are too hard to list",
        (more, true) => verdict += &format!("\n  ... and {more} more; --json lists them all"),
        (more, false) => verdict += &format!("\n  ... and at least {more} more"),
    }
    verdict
}

/// Numbers as strings, which no reader of JSON rounds.
pub fn strings(numbers: &[impl ToString]) -> Value {
    numbers.iter().map(ToString::to_string).collect()
}

pub fn position_json(game: &Game, piles: &[Pile]) -> Value {
    json!({"piles": strings(piles), "moves": game.moves().to_string(), "misere": game.ending() == Ending::Misere})
}

pub fn move_json(played: &Move) -> Value {
    json!({"index": played.index(), "take": played.take().to_string(), "leaves": played.leaves().to_string()})
}
