//! A game in progress, for a front that shows the piles and offers the moves.

use crate::overview::{Heap, pictured};
use crate::play::{self, Seats};
use crate::spans;
use crate::text::{Text, strong};
use crate::words::{self};
use coingame::{Error, Game, Match, Move, Pile, Result};
use serde::Serialize;

/// Of each pile this many of the smallest moves are offered. Any other can be typed.
const MOST_CHOICES: usize = 24;
const MOST_PILES: usize = 12;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    pub heading: String,
    pub heaps: Vec<Heap>,
    /// Whose turn it is, or who has won.
    pub status: Text,
    /// The legal moves of each pile, which has none once the game is over.
    pub choices: Vec<Vec<Choice>>,
    pub has_more_choices: bool,
    pub hint: Option<String>,
    /// The moves so far.
    pub log: Vec<String>,
    /// How many of the given moves were made, and why the next was not.
    pub accepted: usize,
    pub objection: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    pub take: String,
    /// The amount for people, and for a picture.
    pub label: String,
    pub coins: u32,
    /// For the player who makes it.
    pub wins: bool,
}

impl Board {
    /// The game after the moves that people have `played`, each a pile from 0 and an amount, and the
    /// perfect player's answers.
    pub fn new(
        rules: Game,
        piles: Vec<Pile>,
        seats: Seats,
        played: &[(usize, String)],
    ) -> Result<Self> {
        if piles.len() > MOST_PILES {
            return Err(Error::input(format!("a board holds {MOST_PILES} piles; give fewer")));
        }
        let (heading, count) = (words::heading(&rules, &piles), piles.len());
        let (mut game, mut log) = (Match::new(rules.clone(), piles)?, Vec::new());
        let (mut accepted, mut objection) = (0, None);
        loop {
            let player = game.to_move();
            let made = if seats.perfect_player() == Some(player) {
                let Some(best) = game.best_move() else { break };
                game.play(best.index(), best.take().clone())?
            } else {
                let Some((index, take)) = played.get(accepted) else { break };
                match take.parse().and_then(|take| game.play(*index, take)) {
                    Ok(made) => {
                        accepted += 1;
                        made
                    }
                    Err(error) => {
                        objection = Some(words::try_again(&error));
                        break;
                    }
                }
            };
            log.push(seats.telling(player, &made, count));
        }
        let (choices, has_more_choices) = choices(&rules, game.piles())?;
        Ok(Self {
            heading,
            heaps: Heap::all(game.piles(), None),
            status: status(&game, seats),
            choices,
            has_more_choices,
            hint: game.winner().is_none().then(|| play::hint(&game, seats)),
            log,
            accepted,
            objection,
        })
    }
}

fn choices(rules: &Game, piles: &[Pile]) -> Result<(Vec<Vec<Choice>>, bool)> {
    let (mut all, mut has_more) = (Vec::new(), false);
    for (index, pile) in piles.iter().enumerate() {
        let mut moves: Vec<_> =
            rules.legal_moves(std::slice::from_ref(pile)).take(MOST_CHOICES + 1).collect();
        has_more |= moves.len() > MOST_CHOICES;
        moves.truncate(MOST_CHOICES);
        let after = |made: &Move| {
            [&piles[..index], std::slice::from_ref(made.leaves()), &piles[index + 1..]].concat()
        };
        let outcomes = rules.outcomes(&Vec::from_iter(moves.iter().map(after)))?;
        let choices = moves.iter().zip(outcomes).map(|(made, left)| Choice {
            take: made.take().to_string(),
            label: format!("{:#}", made.take()),
            coins: pictured(made.take()),
            wins: !left.is_win(),
        });
        all.push(choices.collect());
    }
    Ok((all, has_more))
}

fn status(game: &Match, seats: Seats) -> Text {
    play::ending(game, seats).unwrap_or_else(|| {
        Text::default().line(spans![strong(match seats {
            Seats::Friends => format!("{} to move.", game.to_move()),
            Seats::First | Seats::Second => "Your move.".into(),
        })])
    })
}
