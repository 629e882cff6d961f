//! `coingame row`.

use crate::files;
use crate::options::{Format, values};
use crate::system;
use anyhow::Result;
use coingame::Limits;
use coingame_judge::input::lists;
use coingame_report::row::Row;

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
    /// The memory that the row may take, as in 512MiB or 8G
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = values::size)]
    max_memory: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let limits = Limits::default().with_max_memory(system::usable_memory(args.max_memory));
    let open = |path| files::open(path, "the coins of the row", &limits);
    let coins = match &args.coins[..] {
        [] => lists::coins(open(None)?),
        [file] if file.starts_with('@') => lists::coins(open(Some(file[1..].as_ref()))?),
        words => lists::typed_coins(&words.join(" ")),
    }?;
    args.format.print(&Row::new(coins, &limits)?)
}
