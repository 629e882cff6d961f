//! `coingame count`.

use crate::options::{Format, Range, Rules, Work};
use anyhow::Result;
use coingame_report::count::Counted;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame count 3 4 --to 20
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
    let game = args.rules.read(&args.work)?;
    args.format.print(&Counted::new(game, args.range.from.clone(), args.range.to.clone())?)
}
