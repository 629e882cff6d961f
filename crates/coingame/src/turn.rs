//! One move.

use crate::Pile;

/// A move in a position of one pile or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    index: usize,
    take: Pile,
    leaves: Pile,
    shape: Shape,
}

/// What a move does beside taking coins from a pile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Nothing.
    Take,
    /// It cuts what is left in two. This is the part that is no larger than the other.
    Split(Pile),
    /// It takes as many from the other of two piles.
    Both,
    /// It puts them on the pile before.
    Down,
}

impl Move {
    /// `take` is at most `piles[index]`.
    pub(crate) fn new(piles: &[Pile], index: usize, take: Pile) -> Self {
        Self::shaped(piles, index, take, Shape::Take)
    }

    pub(crate) fn shaped(piles: &[Pile], index: usize, take: Pile, shape: Shape) -> Self {
        Self { index, leaves: Pile(&piles[index].0 - &take.0), take, shape }
    }

    /// All the piles that it leaves of `piles`. The parts of a split stand in the place of their pile.
    ///
    /// # Panics
    /// If it is no move from `piles`.
    pub fn after(&self, piles: &[Pile]) -> Vec<Pile> {
        let mut after = piles.to_vec();
        after[self.index] = self.leaves.clone();
        match &self.shape {
            Shape::Take => {}
            Shape::Split(part) => {
                after[self.index].0 -= &part.0;
                after.insert(self.index, part.clone());
            }
            Shape::Both => after[1].0 -= &self.take.0,
            Shape::Down => after[self.index - 1].0 += &self.take.0,
        }
        after
    }

    /// Which pile the coins come from, counting from 0; for a move on two piles, the first.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The coins taken.
    pub fn take(&self) -> &Pile {
        &self.take
    }

    /// The coins left in that pile, or in its two parts together.
    pub fn leaves(&self) -> &Pile {
        &self.leaves
    }

    #[doc(hidden)]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}
