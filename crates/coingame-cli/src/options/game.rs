//! A game, its position, and a range of its piles.

use crate::files;
use anyhow::{Context, Result};
use coingame::{Ending, Game, Limits, Moves, Pile, Sequence};
use coingame_judge::input::{lists, position};

pub const MOVES_HELP: &str = "The moves: 1,3,4 or 1..10 or @FILE, or one of any, squares, cubes, primes, \
    fibonacci, factorials, powers:K, divisors";

#[derive(clap::Args)]
pub struct Position {
    /// N X Y or n=N x=X y=Y for the coin game, or the piles for --moves. Write numbers as 1000,
    /// 1e18 or 2^31-1
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    #[arg(long, value_name = "SET", num_args = 1.., allow_negative_numbers = true, help = MOVES_HELP)]
    moves: Vec<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Position {
    pub fn read(&self, limits: &Limits) -> Result<(Game, Vec<Pile>)> {
        let (game, piles) = match moves(&self.moves, limits)? {
            Some(moves) => (Game::new(moves), position::piles(&self.numbers.join(" "))?),
            None => {
                position::coin_position(&self.numbers).map(|(game, pile)| (game, vec![pile]))?
            }
        };
        Ok((game.with_ending(ending(self.misere)), piles))
    }
}

/// A game without a position.
#[derive(clap::Args)]
pub struct Rules {
    /// Short for --moves 1,X,Y
    #[arg(
        value_name = "X Y",
        required_unless_present = "moves",
        conflicts_with = "moves",
        allow_negative_numbers = true
    )]
    coin_game: Vec<String>,
    #[arg(long, value_name = "SET", num_args = 1.., allow_negative_numbers = true, help = MOVES_HELP)]
    moves: Vec<String>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Rules {
    pub fn read(&self, limits: &Limits) -> Result<Game> {
        let game = match moves(&self.moves, limits)? {
            Some(moves) => Game::new(moves),
            None => position::coin_game(&self.coin_game)?,
        };
        Ok(game.with_ending(ending(self.misere)))
    }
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
