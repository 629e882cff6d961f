//! `coingame compare`.

use super::solve::position_json;
use crate::options::{Bounds, Format, Position};
use crate::{output, wording};
use anyhow::Result;
use coingame::{ErrorKind, Game, Method, Pile, Solution};
use indicatif::HumanBytes;
use serde_json::json;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  coingame compare 40 3 4
  coingame compare 10^6 --moves 2,5,7")]
pub struct Args {
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    bounds: Bounds,
}

struct Trial {
    method: Method,
    result: coingame::Result<Solution>,
    time: Duration,
}

pub fn run(args: &Args) -> Result<()> {
    let (game, piles) = args.position.read()?;
    let game = game.with_limits(args.bounds.limits().quick());
    let methods = Method::ALL.iter().filter(|&&method| method != Method::Auto);
    let trials: Vec<_> = methods.map(|&method| Trial::run(&game, method, &piles)).collect();
    if args.format.is_json() {
        let mut answer = position_json(&game, &piles);
        answer["methods"] = trials.iter().map(Trial::as_json).collect();
        return output::json(&answer);
    }
    let mut lines = vec![wording::heading(&game, &piles), String::new()];
    lines.push("method     time      memory   winner       steps       memory       time".into());
    lines.extend(trials.iter().map(Trial::as_line));
    lines.push("\nFor n coins and k moves, of which m is the largest. A step is a call, a look-up,\nor for the sieve about one operation on 64 piles.".into());
    output::say(lines.join("\n"))
}

impl Trial {
    /// A quick run is repeated, as the first mostly measures cold caches.
    fn run(game: &Game, method: Method, piles: &[Pile]) -> Self {
        let game = game.clone().with_method(method);
        let once = || {
            let start = Instant::now();
            Self { method, result: game.solve(piles), time: start.elapsed() }
        };
        let first = once();
        let repeats = if first.time < Duration::from_millis(5) { 5 } else { 0 };
        (0..repeats)
            .map(|_| once())
            .fold(first, |best, next| if next.time < best.time { next } else { best })
    }

    fn as_line(&self) -> String {
        let measured = match &self.result {
            Ok(solution) => {
                let memory = HumanBytes(solution.memory()).to_string();
                format!(
                    "{:<6}{:>12}{memory:>13}{:>11.1?}",
                    solution.winner(),
                    solution.steps(),
                    self.time
                )
            }
            Err(error) => match error.kind() {
                ErrorKind::Budget => "cannot finish: past --budget",
                ErrorKind::Memory => "cannot finish: past --max-memory",
                ErrorKind::TooLarge => "cannot finish: the pile is too large",
                _ => "does not apply to this game",
            }
            .into(),
        };
        format!(
            "{:<11}{:<10}{:<9}{measured}",
            self.method,
            self.method.time_complexity(),
            self.method.memory_complexity()
        )
    }

    fn as_json(&self) -> serde_json::Value {
        let solution = self.result.as_ref().ok();
        json!({
            "method": self.method.name(),
            "time_complexity": self.method.time_complexity(),
            "memory_complexity": self.method.memory_complexity(),
            "winner": solution.map(|solution| solution.winner().to_string()),
            "steps": solution.map(|solution| solution.steps().to_string()),
            "bytes": solution.map(|solution| solution.memory().to_string()),
            "seconds": self.time.as_secs_f64(),
            "error": self.result.as_ref().err().map(ToString::to_string),
        })
    }
}
