//! `coingame period`.

use crate::options::{self, Format, Rules, Work};
use crate::{output, wording};
use anyhow::Result;
use coingame::{Cycle, Ending, Game, Method, Sequence};

/// Grundy values are written out where the preperiod and the period are each at most this long.
const SHORT: u64 = 60;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame period --moves 1,3,4
  coingame period --moves 13,22,39,48,61 --grundy --json")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    /// The cycle of the Grundy values, not of the outcomes
    #[arg(long)]
    grundy: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    work: Work,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, sequence) = (args.work.on(args.rules.read()?), options::sequence(args.grundy));
    if args.format.is_json() {
        let cycle = game.cycle(sequence)?;
        return output::json(&serde_json::json!({
            "moves": game.moves().to_string(),
            "misere": game.ending() == Ending::Misere,
            "sequence": sequence.to_string(),
            "preperiod": cycle.preperiod().to_string(),
            "period": cycle.period().to_string(),
        }));
    }
    let (subject, words, cycle) = if args.grundy {
        let cycle = game.cycle(sequence)?;
        ("Grundy values", values_in_words(&game, &cycle)?, cycle)
    } else {
        let pattern = game.pattern()?;
        ("Outcomes", pattern.to_string(), pattern.cycle().clone())
    };
    let (title, preperiod, period) = (wording::title(&game), cycle.preperiod(), cycle.period());
    output::say(format!(
        "{title}.\n{subject}: preperiod {preperiod}, period {period}.\n{}",
        wording::wrapped(&words)
    ))
}

fn values_in_words(game: &Game, cycle: &Cycle) -> Result<String> {
    let lengths = cycle.preperiod().to_u64().zip(cycle.period().to_u64());
    let Some((preperiod, period)) =
        lengths.filter(|&(preperiod, period)| preperiod.max(period) <= SHORT)
    else {
        return Ok("The values are too many to list here; `coingame table --grundy` does.".into());
    };
    let mut values = Vec::new();
    for chunk in game.clone().with_method(Method::Auto).table(
        Sequence::Grundy,
        &0.into(),
        &(preperiod + period - 1).into(),
    )? {
        let chunk = chunk?;
        values.extend(chunk.offsets().filter_map(|offset| Some(chunk.grundy(offset)?.to_string())));
    }
    let (early, lap) = values.split_at(preperiod as usize);
    let start = if early.is_empty() {
        String::new()
    } else {
        format!("start {}, and then ", early.join(" "))
    };
    Ok(format!("The values {start}repeat {}.", lap.join(" ")))
}
