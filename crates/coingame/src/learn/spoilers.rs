//! What a quiz question gives away, so that no other question of the quiz asks for it.

use crate::{Game, Move, Moves, Pile, Result};

#[derive(Clone, Debug)]
pub(super) struct Spoilers {
    moves: Moves,
    asked: Vec<Pile>,
    /// The positions whose outcome the question, its choices or its proof states.
    stated: Vec<Vec<Pile>>,
}

impl Spoilers {
    /// For a question about `piles`, whose choices or answer speak of the moves `named`.
    pub fn new(game: &Game, piles: &[Pile], named: &[Move]) -> Result<Self> {
        let proof = game.explain_without_pattern(piles)?;
        let lost = proof.winning_move().map_or(piles.to_vec(), |winning| winning.after(piles));
        let mut stated: Vec<_> = named.iter().map(|played| played.after(piles)).collect();
        for reply in proof.replies() {
            let tried = reply.attempt().after(&lost);
            stated.extend(reply.answer().map(|answer| answer.after(&tried)));
            stated.push(tried);
        }
        stated.extend([lost, piles.to_vec()]);
        Ok(Self {
            moves: game.moves().clone(),
            asked: canonical(game, piles.to_vec()),
            stated: stated.into_iter().map(|piles| canonical(game, piles)).collect(),
        })
    }

    /// Whether either question gives the other away.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.moves == other.moves
            && (self.stated.contains(&other.asked) || other.stated.contains(&self.asked))
    }
}

fn canonical(game: &Game, mut piles: Vec<Pile>) -> Vec<Pile> {
    game.ruleset().make_canonical(&mut piles);
    piles
}
