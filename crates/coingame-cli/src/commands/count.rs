//! `coingame count`.

use crate::options::{Format, Range, Rules, Work};
use crate::{output, wording};
use anyhow::Result;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame count --moves 1,3,4 --to 20
  coingame count --moves 2,5,7 --from 10^9 --to 10^100 --json")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    range: Range,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    work: Work,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, Range { from, to }) = (args.work.on(args.rules.read()?), &args.range);
    let tally = game.count(from, to)?;
    let (losing, winning) = (tally.losing().to_string(), tally.winning().to_string());
    if args.format.is_json() {
        let (from, to) = (from.to_string(), to.to_string());
        return output::json(
            &serde_json::json!({"from": from, "to": to, "losing": losing, "winning": winning}),
        );
    }
    output::say(format!(
        "{}, piles {from:#} to {to:#}.\nLosing:  {losing}\nWinning: {winning}",
        wording::title(&game)
    ))
}
