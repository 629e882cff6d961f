//! A game in progress, for a front that shows the piles and offers the moves.

use crate::moves::{self, Form};
use crate::overview::{Heap, Scene, part, pictured};
use crate::play::{self, Seats};
use crate::spans;
use crate::text::{Block, Text, strong};
use crate::words;
use coingame::internal::Shape;
use coingame::{Error, Game, Match, Move, Pile, Result};
use serde::Serialize;

/// Of each pile this many of the smallest moves are offered. Any other can be typed.
const MOST_CHOICES: usize = 24;
const MOST_PILES: usize = 12;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    pub heading: String,
    /// What may be done, in a game that has a name.
    pub rules: Option<String>,
    pub scene: Scene,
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
    pub label: String,
    /// As for a [`Heap`].
    pub coins: u32,
    pub before: Option<u32>,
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
        let heading = words::heading(&rules, &piles);
        let (mut game, mut log) = (Match::new(rules.clone(), piles)?, Vec::new());
        let (mut accepted, mut objection) = (0, None);
        loop {
            let (player, count) = (game.to_move(), game.piles().len());
            let made = if seats.perfect_player() == Some(player) {
                let Some(best) = game.best_move() else { break };
                game.make(&best)?
            } else {
                let Some((index, take)) = played.get(accepted) else { break };
                match play::make(&mut game, take, Some(*index)) {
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
        let (choices, has_more_choices) = choices(game.game(), game.piles())?;
        Ok(Self {
            heading,
            rules: moves::rules(&rules),
            scene: Scene::of(&rules),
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
    let (mut all, mut has_more) = (vec![Vec::new(); piles.len()], false);
    for mut moves in
        (0..piles.len()).flat_map(|index| rules.moves_from(piles, index, MOST_CHOICES + 1))
    {
        has_more |= moves.len() > MOST_CHOICES;
        moves.truncate(MOST_CHOICES);
        let outcomes = match rules.ruleset() {
            None => rules.outcomes(&Vec::from_iter(moves.iter().map(|it| it.after(piles))))?,
            Some(_) => {
                let each = moves.iter().map(|it| rules.after(it).outcomes(&[it.after(piles)]));
                each.collect::<Result<Vec<_>>>()?.concat()
            }
        };
        for (made, left) in moves.iter().zip(outcomes) {
            let (take, coins, before) = (moves::typed(made), pictured(made.take()), part(made));
            all[made.index()].push(Choice {
                take,
                label: label(made),
                coins,
                before,
                wins: !left.is_win(),
            });
        }
    }
    Ok((all, has_more))
}

fn label(made: &Move) -> String {
    let object = match made.shape() {
        Shape::Take => format!("{:#}", made.take()),
        Shape::Down => format!("{:#} down", made.take()),
        Shape::Split(_) | Shape::Both => moves::object(made, 1),
    };
    format!("{} {object}", words::capital(moves::verb(made, Form::Plain)))
}

fn status(game: &Match, seats: Seats) -> Text {
    let limit = play::limit(game.game()).strip_prefix(", ").map(words::capital);
    let limit = limit.map(|limit| Block::Line(spans![limit, "."]));
    play::ending(game, seats).unwrap_or_else(|| {
        Text::default()
            .line(spans![strong(match seats {
                Seats::Friends => format!("{} to move.", game.to_move()),
                Seats::First | Seats::Second => "Your move.".into(),
            })])
            .and(limit)
    })
}
