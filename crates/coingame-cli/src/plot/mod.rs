//! `coingame plot`, and the pictures of `survey`.

mod figure;
mod grid;
mod growth;
mod heat;
mod picture;

pub use heat::HeatMap;
pub use picture::Picture;

use crate::options::{self, Rules, Work};
use crate::wording;
use anyhow::Result;
use coingame::{Method, Pile};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame plot --moves 1,12,82 --to 1000 --width 83 --out front.png
  coingame plot --moves squares --to 1e6 --grundy --out squares.svg")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    /// The last pile, which is included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Pile,
    /// The picture, ending in .png or .svg
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Draw Grundy values, not outcomes
    #[arg(long)]
    grundy: bool,
    /// Piles in a row of the grid [default: one that shows the structure; for an infinite set with
    /// no cycle, a curve of its growth instead of a grid]
    #[arg(long, value_name = "N", value_parser = options::positive)]
    width: Option<u64>,
    /// Replace the picture if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    work: Work,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, sequence) = (args.work.on(args.rules.read()?), options::sequence(args.grundy));
    let picture = Picture::new(&args.out, args.force)?;
    let quick = game.clone().with_method(Method::Auto).with_limits(game.limits().clone().quick());
    let cycle = quick.cycle(sequence).ok();
    let title = format!(
        "{} for {}",
        if args.grundy { "Grundy values" } else { "Outcomes" },
        wording::game(&game)
    );
    if cycle.is_none() {
        // A table has no budget as a whole, so this refuses what would take too long.
        let last = std::slice::from_ref(&args.to);
        if args.grundy { game.solve_with_values(last) } else { game.solve(last) }?;
    }
    picture.save(&if game.moves().largest().is_none() && cycle.is_none() && args.width.is_none() {
        growth::figure(&game, sequence, &args.to, title)?
    } else {
        grid::figure(&game, sequence, &args.to, args.width, cycle.as_ref(), title)?
    })
}
