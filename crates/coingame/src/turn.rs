//! One move.

use crate::Pile;

/// A move in a position of one pile or several.
///
/// Under a [written rule](crate::Game::from_rule) a move need not be a *plain take*, which makes one pile smaller
/// and changes nothing else. Then only [`after`](Self::after) describes it: [`take`](Self::take) is 0,
/// [`index`](Self::index) is that of the first pile of the position that it is made in, and
/// [`leaves`](Self::leaves) is that pile as it was.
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
    /// It takes nothing, and puts other positions in place of one.
    Replace(Box<Replacement>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replacement {
    /// Which of the positions that are played side by side it replaces, and how many piles that has.
    pub part: usize,
    pub len: usize,
    pub left: Vec<Vec<Pile>>,
}

impl Move {
    /// `take` is at most `piles[index]`.
    pub(crate) fn new(piles: &[Pile], index: usize, take: Pile) -> Self {
        Self::shaped(piles, index, take, Shape::Take)
    }

    pub(crate) fn shaped(piles: &[Pile], index: usize, take: Pile, shape: Shape) -> Self {
        let leaves = piles.get(index).map(|pile| Pile(&pile.0 - &take.0)).unwrap_or_default();
        Self { index, leaves, take, shape }
    }

    /// All the piles that it leaves of `piles`. The parts of a split stand in the place of their pile.
    ///
    /// # Panics
    /// If it is no move from `piles`.
    pub fn after(&self, piles: &[Pile]) -> Vec<Pile> {
        let mut after = piles.to_vec();
        if let Shape::Replace(replacement) = &self.shape {
            after.splice(self.index..self.index + replacement.len, replacement.left.concat());
            return after;
        }
        after[self.index] = self.leaves.clone();
        match &self.shape {
            Shape::Take | Shape::Replace(_) => {}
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
