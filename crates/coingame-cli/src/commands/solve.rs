//! `coingame solve`.

use crate::options::{Format, Position, Work};
use anyhow::Result;
use coingame_report::solve::Solved;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame 5 3 4
  coingame n=5 x=3 y=4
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
    let (game, piles) = args.position.read_for(&args.work)?;
    args.format.print(&Solved::new(game, piles, args.grundy)?)
}
