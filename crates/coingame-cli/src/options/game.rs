//! A game, its position, and a range of its piles.

use crate::files;
use anyhow::{Context, Result};
use coingame::{Ending, Game, Limits, Moves, Pile, Sequence};
use coingame_judge::input::{lists, position};

pub const MOVES_HELP: &str = "The moves: 1,3,4 or 1..10 or @FILE, or one of any, squares, cubes, primes, \
    fibonacci, factorials, triangular, powers:K, all-but:SET, divisors";

pub fn game_help() -> String {
    let names: Vec<_> = coingame::internal::entries().map(|entry| entry.name).collect();
    format!("In place of --moves: an octal code such as 0.77, or {}", names.join(", "))
}

#[derive(clap::Args)]
pub struct Position {
    /// N X Y or n=N x=X y=Y for the coin game, or the piles for --moves. Write numbers as 1000,
    /// 1e18 or 2^31-1
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    #[arg(long, value_name = "SET", num_args = 1.., allow_negative_numbers = true, help = MOVES_HELP)]
    moves: Vec<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "moves", help = game_help())]
    game: Option<String>,
    /// For times-last:K, the most that the first move may take [default: all but one]
    #[arg(long, value_name = "M", requires = "game", allow_negative_numbers = true)]
    limit: Option<Pile>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Position {
    pub fn read(&self, limits: &Limits) -> Result<(Game, Vec<Pile>)> {
        let (game, piles) = match game(&self.moves, self.game.as_deref(), limits)? {
            Some(game) => (game, position::piles(&self.numbers.join(" "))?),
            None => {
                position::coin_position(&self.numbers).map(|(game, pile)| (game, vec![pile]))?
            }
        };
        let game = self.limit.clone().into_iter().try_fold(game, Game::with_limit)?;
        Ok((game.with_ending(ending(self.misere)), piles))
    }
}

/// A game without a position.
#[derive(clap::Args)]
pub struct Rules {
    /// Short for --moves 1,X,Y
    #[arg(
        value_name = "X Y",
        required_unless_present_any = ["moves", "game"],
        conflicts_with_all = ["moves", "game"],
        allow_negative_numbers = true
    )]
    coin_game: Vec<String>,
    #[arg(long, value_name = "SET", num_args = 1.., allow_negative_numbers = true, help = MOVES_HELP)]
    moves: Vec<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "moves", help = game_help())]
    game: Option<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Rules {
    pub fn read(&self, limits: &Limits) -> Result<Game> {
        let game = match game(&self.moves, self.game.as_deref(), limits)? {
            Some(game) => game,
            None => position::coin_game(&self.coin_game)?,
        };
        Ok(game.with_ending(ending(self.misere)))
    }
}

/// The game of `--moves` or of `--game`, if either is given.
pub fn game(words: &[String], name: Option<&str>, limits: &Limits) -> Result<Option<Game>> {
    let named = name.map(Game::named).transpose().context("--game")?;
    Ok(named.or(moves(words, limits)?.map(Game::new)))
}

/// The set that the values of `--moves` stand for, if there are any.
pub fn moves(words: &[String], limits: &Limits) -> Result<Option<Moves>> {
    Ok(Some(match words {
        [] => return Ok(None),
        [word] if word.starts_with('@') => {
            lists::moves(files::open(Some(word[1..].as_ref()), "the moves", limits)?)?
        }
        _ => words.join(" ").parse().context("--moves")?,
    }))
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
