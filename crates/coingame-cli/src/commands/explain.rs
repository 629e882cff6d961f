//! `coingame explain`.

use crate::options::{Format, Position, Work};
use anyhow::Result;
use coingame_report::explain::Explained;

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
    let (game, piles) = args.position.read_for(&args.work)?;
    args.format.print(&Explained::new(game, piles)?)
}
