//! Arguments that several commands share, and the library's values that they stand for.

use crate::failure::bad_input;
use crate::{input, progress};
use anyhow::{Context, Result};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use coingame::{Ending, Game, Limits, Method, Moves, Pile, Sequence};

pub const MOVES_HELP: &str = "The moves: 1,3,4 or 1..10 or @FILE, or one of any, squares, cubes, primes, \
    fibonacci, factorials, powers:K, divisors";

/// The position of a game.
#[derive(clap::Args)]
pub struct Position {
    /// N X Y for the coin game, or the piles for --moves. Write numbers as 1000, 1e18 or 2^31-1
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    #[arg(long, value_name = "SET", num_args = 1.., allow_negative_numbers = true, help = MOVES_HELP)]
    moves: Vec<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Position {
    pub fn read(&self) -> Result<(Game, Vec<Pile>)> {
        let list = || Pile::parse_list(&self.numbers.join(" "));
        let (game, piles) = if self.moves.is_empty() {
            // Among exactly three arguments only one number can stand in each.
            let alone = self.numbers.iter().map(|text| text.trim_end_matches(',').parse());
            let numbers = if self.numbers.len() == 3 { alone.collect() } else { list() }?;
            let [n, x, y] = &numbers[..] else {
                return Err(bad_input!(
                    "{} is not a position; give the three numbers N X Y, as in `5 3 4`, or piles and moves, as in `5 --moves 1,3,4`",
                    input::quoted(&self.numbers.join(" "))
                ));
            };
            (Game::coin(x.to_move().context("X")?, y.to_move().context("Y")?)?, vec![n.clone()])
        } else {
            (Game::new(moves(&self.moves)?), list()?)
        };
        if piles.is_empty() {
            return Err(bad_input!("there is no pile; give at least one before --moves"));
        }
        Ok((game.with_ending(ending(self.misere)), piles))
    }
}

/// A game without a position.
#[derive(clap::Args)]
pub struct Rules {
    #[arg(long, value_name = "SET", num_args = 1.., required = true, allow_negative_numbers = true, help = MOVES_HELP)]
    moves: Vec<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Rules {
    pub fn read(&self) -> Result<Game> {
        Ok(Game::new(moves(&self.moves)?).with_ending(ending(self.misere)))
    }
}

pub fn moves(words: &[String]) -> Result<Moves> {
    match words {
        [word] if word.starts_with('@') => input::lists::moves(word[1..].as_ref()),
        _ => words.join(" ").parse().context("--moves"),
    }
}

pub fn ending(misere: bool) -> Ending {
    if misere { Ending::Misere } else { Ending::Normal }
}

pub fn sequence(grundy: bool) -> Sequence {
    if grundy { Sequence::Grundy } else { Sequence::Outcome }
}

/// Consecutive piles.
#[derive(clap::Args)]
pub struct Range {
    /// The first pile
    #[arg(long, value_name = "M", default_value = "0", allow_negative_numbers = true)]
    pub from: Pile,
    /// The last pile, which is included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub to: Pile,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Bounds {
    /// The steps that a search may take [default: what takes about half a minute; about a second
    /// for each method of compare and each game of survey]
    #[arg(long, value_name = "STEPS", value_parser = whole)]
    budget: Option<u64>,
    /// The memory that a method may hold, as in 512MiB or 8G
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = size)]
    max_memory: u64,
}

impl Bounds {
    /// The limits without a progress bar.
    pub fn silent(&self) -> Limits {
        // The program itself and the allocator's slack need address space too.
        let room = address_space().map_or(u64::MAX, |all| all.saturating_sub(24 << 20) / 4 * 3);
        let limits = Limits::default().with_max_memory(self.max_memory.min(room));
        self.budget.into_iter().fold(limits, Limits::with_budget)
    }

    pub fn limits(&self) -> Limits {
        self.silent().with_progress(progress::show)
    }
}

/// The bytes that `ulimit -v` allows, if it is set.
pub fn address_space() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    None
}

/// How to compute.
#[derive(clap::Args)]
pub struct Work {
    /// The method; a named one runs with no shortcut
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = methods())]
    method: Method,
    #[command(flatten)]
    bounds: Bounds,
}

impl Work {
    pub fn on(&self, game: Game) -> Game {
        game.with_method(self.method).with_limits(self.bounds.limits())
    }
}

fn methods() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()))
        .try_map(|name| name.parse::<Method>())
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Reader {
    Text,
    Json,
}

/// Whether the answer is for people or for programs.
#[derive(clap::Args)]
pub struct Format {
    /// The form of the answer
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Reader,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl Format {
    pub fn is_json(&self) -> bool {
        self.json || self.format == Reader::Json
    }
}

/// A number below 2^64, in any spelling of a pile.
pub fn whole(text: &str) -> Result<u64> {
    text.parse::<Pile>()?
        .to_u64()
        .ok_or_else(|| bad_input!("it is too large; use a number below 2^64"))
}

pub fn positive(text: &str) -> Result<u64> {
    Some(whole(text)?).filter(|&number| number > 0).ok_or_else(|| bad_input!("use 1 or more"))
}

/// Bytes, or binary multiples of them.
fn size(text: &str) -> Result<u64> {
    let lower = text.to_ascii_lowercase();
    let number = lower.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = lower[number.len()..].trim_end_matches('b').trim_end_matches('i');
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == unit);
    let amount = number.trim().parse::<f64>().ok().or_else(|| Some(whole(number).ok()? as f64));
    let bytes = amount.zip(power).map(|(amount, power)| amount * 1024f64.powi(power as i32));
    let bytes = bytes
        .filter(|&bytes| bytes >= 1.0)
        .ok_or_else(|| bad_input!("write a size such as 512MiB or 8G"))?;
    Ok(bytes as u64)
}
