//! `coingame row`.

use crate::failure::bad_input;
use crate::input::lists;
use crate::options::Format;
use crate::output;
use crate::wording::{self, BOLD};
use anyhow::Result;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame row 5 3 4 5
  coingame row @coins.txt --json")]
pub struct Args {
    /// The values of the coins from left to right, or @FILE [default: standard input]
    #[arg(value_name = "COIN", allow_negative_numbers = true)]
    coins: Vec<String>,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let coins = match &args.coins[..] {
        [] => lists::coins(None)?,
        [file] if file.starts_with('@') => lists::coins(Some(file[1..].as_ref()))?,
        words => lists::coin_list(&words.join(" "))?,
    };
    if coins.is_empty() {
        return Err(bad_input!("the row is empty; give its coins, as in `coingame row 5 3 4 5`"));
    }
    let verdict = coingame::row::solve(&coins);
    let ends: Vec<_> = verdict.best_ends().iter().map(|end| end.name()).collect();
    let margin = verdict.margin();
    if args.format.is_json() {
        let winner = verdict.winner().map_or("tie".into(), |winner| winner.to_string());
        return output::json(
            &serde_json::json!({"winner": winner, "margin": margin.to_string(), "best_ends": ends}),
        );
    }
    let result = verdict
        .winner()
        .map_or("A tie".into(), |winner| format!("{winner} wins by {}", margin.abs()));
    output::say(format!(
        "A row of {}: {}.\n{BOLD}{result}{BOLD:#} (A's margin: {margin}). A does best to take the {} coin.",
        wording::counted(coins.len(), "coin"),
        wording::list(&coins, "and"),
        ends.join(" or the ")
    ))
}
