//! A game, its position, and a range of its piles.

use super::limits::Work;
use super::moves::MoveSets;
use anyhow::{Context, Result};
use coingame::{Game, Limits, Pile};
use coingame_judge::input::position;
use coingame_report::flags::ending;

/// A game by its moves or by its name.
#[derive(clap::Args)]
#[group(skip)]
pub struct GameChoice {
    #[command(flatten)]
    moves: MoveSets,
    #[arg(long, value_name = "NAME", conflicts_with = "moves", help = game_help())]
    game: Option<String>,
}

fn game_help() -> String {
    let names: Vec<_> = coingame::internal::entries().map(|entry| entry.name).collect();
    format!("In place of --moves: an octal code such as 0.77, or {}", names.join(", "))
}

impl GameChoice {
    /// `None` if neither is given.
    pub fn read(&self, limits: &Limits) -> Result<Option<Game>> {
        let named = self.game.as_deref().map(Game::named).transpose().context("--game")?;
        Ok(named.or(self.moves.read(limits)?.map(Game::new)))
    }
}

#[derive(clap::Args)]
pub struct Position {
    /// N X Y or n=N x=X y=Y for the coin game, or the piles for --moves. Write numbers as 1000,
    /// 1e18 or 2^31-1
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    #[command(flatten)]
    choice: GameChoice,
    /// For times-last:K, the most that the first move may take [default: all but one]
    #[arg(long, value_name = "M", requires = "game", allow_negative_numbers = true)]
    limit: Option<Pile>,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Position {
    pub fn read_for(&self, work: &Work) -> Result<(Game, Vec<Pile>)> {
        self.read(&work.bounds.limits()).map(|(game, piles)| (work.on(game), piles))
    }

    pub fn read(&self, limits: &Limits) -> Result<(Game, Vec<Pile>)> {
        let (game, piles) = match self.choice.read(limits)? {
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
    #[command(flatten)]
    choice: GameChoice,
    /// Misère play: who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Rules {
    pub fn read(&self, work: &Work) -> Result<Game> {
        let game = match self.choice.read(&work.bounds.limits())? {
            Some(game) => game,
            None => position::coin_game(&self.coin_game)?,
        };
        Ok(work.on(game.with_ending(ending(self.misere))))
    }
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
