//! `coingame play`.

use crate::options::{Position, Work};
use crate::output::say;
use crate::prompt::Prompt;
use anyhow::Result;
use coingame::Player;
use coingame_report::play::{Dialogue, Turn};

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
    let (game, piles) = args.position.read_for(&args.work)?;
    let you = if args.second { Player::B } else { Player::A };
    let (mut dialogue, mut prompt) = (Dialogue::new(game, piles, you)?, Prompt::new());
    say(&dialogue.opening())?;
    loop {
        match dialogue.turn()? {
            Turn::Say(text) => say(&text)?,
            Turn::Over(text) => return say(&text),
            Turn::Ask(question) => match prompt.ask(&question)? {
                Some(typed) => say(&dialogue.hear(&typed)?)?,
                None => return say(&dialogue.farewell()),
            },
        }
    }
}
