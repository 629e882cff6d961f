//! `coingame play`.

use super::prompt;
use crate::failure::bad_input;
use crate::options::{Position, Work};
use crate::output::say;
use crate::wording::{self, BOLD, counted, taking};
use anyhow::Result;
use coingame::{Match, Pile, Player};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame play 20 3 4
  coingame play 3 4 5 --moves any --second")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    /// Move first (the default)
    #[arg(long, conflicts_with = "second")]
    first: bool,
    /// Let the computer move first
    #[arg(long)]
    second: bool,
    #[command(flatten)]
    work: Work,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, piles) = args.position.read()?;
    let (heading, count) = (wording::heading(&game, &piles), piles.len());
    let mut game = Match::new(args.work.on(game), piles)?;
    let you = if args.second { Player::B } else { Player::A };
    say(format!("{heading}\nType {}, or hint, undo or quit.", move_form(count)))?;
    while game.winner().is_none() {
        if game.to_move() != you {
            if let Some(best) = game.best_move() {
                game.play(best.index(), best.take().clone())?;
                say(format!("I take {}.", taking(&best, count)))?;
            }
            continue;
        }
        match prompt::ask(&format!("{}. Your move: ", position(game.piles())))?.as_deref() {
            None => return say(format!("Game left unfinished.{}", review(&game, you))),
            Some("h" | "hint") => say(hint(&game))?,
            Some("u" | "undo") if game.moves_made() < 2 => {
                say("You have made no move to take back.")?
            }
            Some("u" | "undo") => {
                game.undo();
                game.undo();
                say("Your last move and mine are taken back.")?;
            }
            Some(text) => {
                match read_move(text, count).and_then(|(index, take)| Ok(game.play(index, take)?)) {
                    Ok(played) => say(format!("You take {}.", taking(&played, count)))?,
                    Err(error) => prompt::object(&error)?,
                }
            }
        }
    }
    if game.winner() == Some(you) {
        return say(format!("{BOLD}You win.{BOLD:#}"));
    }
    say(format!("{BOLD}I win.{BOLD:#}{}", review(&game, you)))
}

fn move_form(piles: usize) -> &'static str {
    if piles == 1 {
        "how many coins you take"
    } else {
        "a move as `3 from 1` (3 coins from pile 1)"
    }
}

fn position(piles: &[Pile]) -> String {
    match piles {
        [pile] => counted(pile, "coin"),
        _ => {
            let numbered: Vec<_> =
                (1..).zip(piles).map(|(number, pile)| format!("({number}) {pile:#}")).collect();
            format!("Piles {}", numbered.join("  "))
        }
    }
}

/// The pile, counting from 0, and the amount.
fn read_move(text: &str, piles: usize) -> Result<(usize, Pile)> {
    let words: Vec<_> =
        text.split_whitespace().filter(|word| !matches!(*word, "take" | "pile")).collect();
    match words[..] {
        [take] if piles == 1 && take.starts_with(|c: char| !c.is_alphabetic()) => {
            Ok((0, take.parse()?))
        }
        [take, "from", pile] => {
            Ok((pile.parse::<usize>().unwrap_or(0).wrapping_sub(1), take.parse()?))
        }
        _ => Err(bad_input!("type {}, or hint, undo or quit", move_form(piles))),
    }
}

fn hint(game: &Match) -> String {
    let best = game.best_move().map(|best| taking(&best, game.piles().len())).unwrap_or_default();
    if game.outcome().is_win() {
        format!("Take {best}: that leaves me a loss.")
    } else {
        format!("Every move loses against best play. To hold out, take {best}.")
    }
}

fn review(game: &Match, you: Player) -> String {
    match game.blunder(you) {
        Some(blunder) => {
            let count = blunder.piles().len();
            let (played, better) =
                (taking(blunder.played(), count), taking(blunder.better(), count));
            let (number, before) = (blunder.number(), position(blunder.piles()));
            format!(
                "\nThe win slipped away at move {number}. {before}: you took {played}.\nTaking {better}, would have won."
            )
        }
        None if game.winner().is_some() => {
            "\nYou made no mistake: the position was lost from the start.".into()
        }
        None => String::new(),
    }
}
