//! From the values of single piles to the winner and the winning moves of a position.

use super::sum::Sum;
use super::values::Values;
use super::{Game, Solution};
use crate::meter::Meter;
use crate::number::clamped;
use crate::{
    Ending, Error, ErrorKind, Grundy, Method, Move, Outcome, Pile, Result, Sequence, textbook,
};
use dashu_int::{UBig, ops::BitTest};

/// A list of winning moves ends where their piles come to this many 64-bit words.
const MOST_WORDS: usize = 1 << 20;

/// How many winning moves to list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Listed {
    First,
    All,
}

impl Game {
    /// The winner and the winning moves of a position of any number of piles. See [`Game`] for the
    /// complexity.
    ///
    /// ```
    /// let solution = coingame::Game::coin(3, 4)?.solve(&[5.into()])?;
    /// assert!(solution.outcome().is_win());
    /// assert_eq!(*solution.winning_moves()[0].take(), 3);
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// Past the limits, or if the method does not fit the game.
    pub fn solve(&self, piles: &[Pile]) -> Result<Solution> {
        Ok(self.solve_each(&[piles], Listed::All)?.swap_remove(0))
    }

    /// Like [`solve`](Self::solve), and always with [`Solution::values`].
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_values(&self, piles: &[Pile]) -> Result<Solution> {
        let mut solution = self.solve(piles)?;
        if solution.values.is_none() {
            solution.values =
                Some(each_value(piles, &mut self.values(&[piles], Sequence::Grundy, false)?)?);
        }
        Ok(solution)
    }

    /// The outcome of each of `positions`, from one pass over the piles for them all.
    ///
    /// ```
    /// use coingame::{Game, Outcome, Pile};
    ///
    /// let positions = [vec![Pile::from(2)], vec![Pile::from(4), Pile::from(5)]];
    /// assert_eq!(Game::coin(3, 4)?.outcomes(&positions)?, [Outcome::Loss, Outcome::Win]);
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn outcomes(&self, positions: &[impl AsRef<[Pile]>]) -> Result<Vec<Outcome>> {
        let Some(sequence) = self.deciding_sequence(positions) else {
            let outcome = |piles: &[Pile]| Ok(self.solve_whole(piles, Listed::First)?.outcome);
            return positions.iter().map(|piles| outcome(piles.as_ref())).collect();
        };
        let mut values = self.values(positions, sequence, false)?;
        positions.iter().map(|piles| Ok(self.sum(piles.as_ref(), &mut values)?.outcome())).collect()
    }

    /// The value of each of `piles`, which is 0 exactly for a loss, from one pass for them all.
    #[doc(hidden)]
    pub fn values_of(&self, piles: &[Pile], sequence: Sequence) -> Result<Vec<Grundy>> {
        each_value(piles, &mut self.values(&[piles], sequence, false)?)
    }

    pub(crate) fn solve_each(
        &self,
        positions: &[&[Pile]],
        listed: Listed,
    ) -> Result<Vec<Solution>> {
        let sequence = self.deciding_sequence(positions).filter(|_| self.ruleset().is_none());
        let Some(sequence) = sequence else {
            return positions.iter().map(|piles| self.solve_whole(piles, listed)).collect();
        };
        let mut values = self.values(positions, sequence, true)?;
        positions.iter().map(|piles| self.solve_from(piles, &mut values, listed)).collect()
    }

    /// The values of single piles that decide all of `positions`, if any do.
    fn deciding_sequence(&self, positions: &[impl AsRef<[Pile]>]) -> Option<Sequence> {
        let is_by_values = self.moves.sums_by_values(self.ending);
        if (is_by_values || self.ruleset().is_none())
            && positions.iter().all(|piles| piles.as_ref().len() == 1)
        {
            return Some(Sequence::Outcome);
        }
        is_by_values.then_some(Sequence::Grundy)
    }

    fn sum(&self, piles: &[Pile], values: &mut Values) -> Result<Sum> {
        let misere = self.ending == Ending::Misere && values.engine.sequence == Sequence::Grundy;
        let mut sum = Sum::new(misere);
        for pile in piles {
            sum.add(&values.of(pile)?);
        }
        Ok(sum)
    }

    fn solve_from(&self, piles: &[Pile], values: &mut Values, listed: Listed) -> Result<Solution> {
        let sum = self.sum(piles, values)?;
        let each = (values.engine.sequence == Sequence::Grundy)
            .then(|| each_value(piles, values))
            .transpose()?;
        let (mut winning_moves, mut complete) = (Vec::new(), true);
        if sum.outcome().is_win() {
            let seconds = piles.iter().map(|pile| 2.0 * self.moves.preparation(&pile.0));
            values.engine.meter.expect_chore(seconds.sum())?;
        }
        let mut room = if listed == Listed::All { MOST_WORDS } else { 1 };
        'piles: for (index, pile) in piles.iter().enumerate().filter(|_| sum.outcome().is_win()) {
            let target = each.as_ref().map_or(UBig::ZERO, |each| sum.target(&each[index].0));
            complete &= listed == Listed::First || self.moves.lists_all(&pile.0);
            for take in values.takes(self, &pile.0, target) {
                if room == 0 {
                    complete = false;
                    break 'piles;
                }
                room = room.saturating_sub(pile.0.bit_len().div_ceil(64));
                winning_moves.push(Move::new(piles, index, Pile(take)));
            }
        }
        Ok(solution(sum.outcome(), winning_moves, complete, each, &values.engine.meter))
    }

    fn solve_whole(&self, piles: &[Pile], listed: Listed) -> Result<Solution> {
        match self.ruleset() {
            Some(ruleset) => self.solve_named(ruleset, piles, listed),
            None => self.search_whole_tree(piles),
        }
    }

    /// Misère sums of the Divisor Game follow no known rule.
    fn search_whole_tree(&self, piles: &[Pile]) -> Result<Solution> {
        if !matches!(self.method, Method::Auto | Method::Memo) {
            return Err(Error::input(
                "several piles of divisors under misère play need the memo method",
            ));
        }
        let Some(small) = piles.iter().map(Pile::to_u64).collect::<Option<Vec<_>>>() else {
            let message = "several piles of divisors under misère play are searched move by move; use small piles";
            return Err(Error::new(ErrorKind::TooLarge, message));
        };
        let meter = &mut Meter::new(&self.limits, Method::Memo);
        // The search first takes single coins, and keeps every position on the way.
        meter.room.expect(small.iter().map(|&pile| 64 * u128::from(pile)).sum())?;
        let mut search = textbook::sum_search(&self.moves, self.ending, piles.len(), meter);
        let outcome = search(small.clone(), meter)?;
        let mut winning_moves = Vec::new();
        for (index, pile) in piles.iter().enumerate() {
            for take in self.moves.legal(&pile.0) {
                let mut after = small.clone();
                after[index] -= clamped(&take);
                if !search(after, meter)?.is_win() {
                    winning_moves.push(Move::new(piles, index, Pile(take)));
                }
            }
        }
        Ok(solution(outcome, winning_moves, true, None, meter))
    }
}

pub(super) fn solution(
    outcome: Outcome,
    winning_moves: Vec<Move>,
    complete: bool,
    values: Option<Vec<Grundy>>,
    meter: &Meter,
) -> Solution {
    let (method, steps, memory) = (meter.method(), meter.steps(), meter.room.peak());
    Solution { outcome, winning_moves, complete, values, method, steps, memory }
}

fn each_value(piles: &[Pile], values: &mut Values) -> Result<Vec<Grundy>> {
    piles.iter().map(|pile| values.of(pile).map(Grundy)).collect()
}
