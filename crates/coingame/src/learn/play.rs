//! A game in progress.

use super::remoteness;
use crate::game::Listed;
use crate::turn::Shape;
use crate::{Error, Game, Move, Outcome, Pile, Player, Result};

/// A position that is typed is sought among at most this many moves.
const MOST_TRIED: usize = 1 << 22;

/// A game in progress, which knows the best move and can take moves back.
///
/// Each move costs one [`Game::solve`].
///
/// ```
/// use coingame::{Game, Match, Player};
///
/// let mut game = Match::new(Game::coin(3, 4)?, vec![5.into()])?;
/// game.play(0, 1.into())?;
/// let reply = game.best_move().unwrap();
/// game.play(reply.index(), reply.take().clone())?;
/// assert_eq!(game.winner(), Some(Player::B));
/// assert_eq!(*game.blunder(Player::A).unwrap().better().take(), 3);
/// # Ok::<(), coingame::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    now: State,
    past: Vec<(State, Move)>,
}

#[derive(Clone, Debug)]
struct State {
    game: Game,
    piles: Vec<Pile>,
    outcome: Outcome,
    winning_move: Option<Move>,
}

/// A move that turned a won position into a lost one.
#[derive(Clone, Debug)]
pub struct Blunder {
    number: usize,
    game: Game,
    piles: Vec<Pile>,
    played: Move,
    better: Move,
}

impl State {
    fn new(game: Game, piles: Vec<Pile>) -> Result<Self> {
        let solution = game.solve_each(&[&piles], Listed::First)?.swap_remove(0);
        Ok(Self {
            game,
            piles,
            outcome: solution.outcome(),
            winning_move: solution.winning_moves().first().cloned(),
        })
    }
}

impl Match {
    /// Starts from `piles`, with A to move.
    ///
    /// # Errors
    /// As for [`Game::solve`].
    pub fn new(game: Game, piles: Vec<Pile>) -> Result<Self> {
        Ok(Self { now: State::new(game, piles)?, past: Vec::new() })
    }

    /// The position now.
    pub fn piles(&self) -> &[Pile] {
        &self.now.piles
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> usize {
        self.past.len()
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        mover(self.past.len())
    }

    /// The outcome, with best play, for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.now.outcome
    }

    /// The winner, once no move is left.
    pub fn winner(&self) -> Option<Player> {
        let over = self.now.game.legal_moves(self.piles()).next().is_none();
        over.then(
            || if self.outcome().is_win() { self.to_move() } else { self.to_move().opponent() },
        )
    }

    /// A move of the perfect player, or `None` if the game is over.
    ///
    /// Where up to about a million positions can follow, it is the quickest win or the slowest
    /// loss. Elsewhere it is a winning move, or the smallest move from the largest pile.
    pub fn best_move(&self) -> Option<Move> {
        let piles = self.piles();
        remoteness::best_move(&self.now.game, piles)
            .or_else(|| self.now.winning_move.clone())
            .or_else(|| {
                let largest = (0..piles.len()).max_by_key(|&index| &piles[index]);
                let largest = largest.filter(|_| self.game().is_take_away());
                let smallest =
                    largest.and_then(|index| self.game().ruleset().moves(piles, index).next());
                smallest.or_else(|| self.game().legal_moves(piles).next())
            })
    }

    /// Takes `take` coins from the pile at `index`, which counts from 0.
    ///
    /// # Errors
    /// If the move is not legal, and as for [`Game::solve`]. The position then stays as it is.
    pub fn play(&mut self, index: usize, take: Pile) -> Result<Move> {
        self.play_as(index, take, Shape::Take)
    }

    /// Makes a move such as [`best_move`](Self::best_move) or [`Game::legal_moves`] gives, which may
    /// do more than take coins.
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn make(&mut self, wanted: &Move) -> Result<Move> {
        self.play_as(wanted.index(), wanted.take().clone(), wanted.shape().clone())
    }

    /// Makes the move that leaves `parts`. The order of piles matters only where the game says so, and `parts` may
    /// be all piles in one list.
    #[doc(hidden)]
    pub fn move_to(&mut self, parts: &[Vec<Pile>]) -> Result<Move> {
        let (game, piles, wanted) = (self.game(), self.piles(), parts.concat());
        // A plain take needs no search through the moves, which may be very many.
        if wanted.len() == piles.len()
            && let [index] =
                Vec::from_iter((0..piles.len()).filter(|&it| wanted[it] != piles[it]))[..]
            && let Some(take) = piles[index].minus(&wanted[index])
            && (parts.len() == 1 || game.parts(&wanted) == parts)
            && let Ok(played) = self.legal(index, take, Shape::Take)
        {
            return self.make(&played);
        }
        let leaves = |played: &Move, minds_order: bool| {
            let (next, mut after, mut wanted) =
                (game.after(played), played.after(piles), wanted.clone());
            if minds_order {
                return after == wanted && (parts.len() == 1 || next.parts(&after) == parts);
            }
            [&mut after, &mut wanted]
                .into_iter()
                .for_each(|piles| next.ruleset().make_canonical(piles));
            after == wanted
        };
        let found = |minds_order| {
            game.legal_moves(piles).take(MOST_TRIED).find(|it| leaves(it, minds_order))
        };
        let played = found(true).or_else(|| found(false));
        self.make(
            &played.ok_or_else(|| Error::input("no move leaves that position; choose another"))?,
        )
    }

    /// The game as it stands [after](Game::after) the moves so far.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The part of a split may be either.
    #[doc(hidden)]
    pub fn play_as(&mut self, index: usize, take: Pile, shape: Shape) -> Result<Move> {
        let played = self.legal(index, take, shape)?;
        let next = State::new(self.game().after(&played).into_owned(), played.after(self.piles()))?;
        self.past.push((std::mem::replace(&mut self.now, next), played.clone()));
        Ok(played)
    }

    fn legal(&self, index: usize, take: Pile, shape: Shape) -> Result<Move> {
        let piles = self.piles();
        if let Shape::Replace(_) = shape {
            return self.game().ruleset().legal(piles, index, take, shape);
        }
        let Some(pile) = piles.get(index) else {
            return Err(Error::input(format!("there is no such pile; there are {}", piles.len())));
        };
        if take > *pile {
            return Err(Error::input(format!(
                "{take:#} is more than the pile holds; take at most {pile:#}"
            )));
        }
        self.game().ruleset().legal(piles, index, take, shape)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let (state, played) = self.past.pop()?;
        self.now = state;
        Some(played)
    }

    /// The last move with which `player` threw away a win.
    pub fn blunder(&self, player: Player) -> Option<Blunder> {
        self.past.iter().enumerate().rev().find_map(|(turn, (before, played))| {
            let after = self.past.get(turn + 1).map_or(&self.now, |(state, _)| state);
            if mover(turn) != player || !after.outcome.is_win() {
                return None;
            }
            let better = before.winning_move.clone()?;
            Some(Blunder {
                number: turn + 1,
                game: before.game.clone(),
                piles: before.piles.clone(),
                played: played.clone(),
                better,
            })
        })
    }
}

fn mover(moves_made: usize) -> Player {
    if moves_made.is_multiple_of(2) { Player::A } else { Player::B }
}

impl Blunder {
    /// Which move of the game it was, counting both players' moves from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The game as it stood before it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position before it.
    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    /// The move that was made.
    pub fn played(&self) -> &Move {
        &self.played
    }

    /// A move that would have won.
    pub fn better(&self) -> &Move {
        &self.better
    }
}
