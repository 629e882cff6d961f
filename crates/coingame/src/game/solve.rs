//! From the values of single piles to the winner and the winning moves of a position.

use super::engine::{Engine, Source};
use super::{Game, Move, Solution, takes};
use crate::meter::Meter;
use crate::number::clamped;
use crate::{Ending, Error, ErrorKind, Grundy, Method, Outcome, Pile, Result, Sequence, textbook};
use dashu_int::{UBig, ops::BitTest};
use std::collections::BTreeMap;

/// A list of winning moves ends where their piles come to this many 64-bit words.
const MOST_WORDS: usize = 1 << 20;

/// How many winning moves to list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Listed {
    None,
    First,
    All,
}

/// The value of a pile, and each move from it with the value that it leaves.
struct Surroundings {
    value: UBig,
    options: Vec<(u64, u32)>,
}

/// An engine that has been through every pile of some positions.
struct Values<'a> {
    engine: Engine,
    /// Empty for a rule, which can be asked in any order.
    known: BTreeMap<&'a UBig, Surroundings>,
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
            let mut values = self.values(&[piles], Sequence::Grundy, false)?;
            solution.values = Some(values.of_each(piles)?);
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
        let positions: Vec<_> = positions.iter().map(AsRef::as_ref).collect();
        Ok(self.solve_each(&positions, Listed::None)?.iter().map(Solution::outcome).collect())
    }

    pub(crate) fn solve_each(
        &self,
        positions: &[&[Pile]],
        listed: Listed,
    ) -> Result<Vec<Solution>> {
        let single = positions.iter().all(|piles| piles.len() == 1);
        if !single && self.ending == Ending::Misere && !self.moves.is_subtraction() {
            return positions.iter().map(|piles| self.search_whole_tree(piles)).collect();
        }
        let sequence = if single { Sequence::Outcome } else { Sequence::Grundy };
        let mut values = self.values(positions, sequence, listed != Listed::None)?;
        positions.iter().map(|piles| self.solve_from(piles, &mut values, listed)).collect()
    }

    fn values<'a>(
        &self,
        positions: &[&'a [Pile]],
        sequence: Sequence,
        options: bool,
    ) -> Result<Values<'a>> {
        let piles = || positions.iter().copied().flatten().map(|pile| &pile.0);
        let mut engine = self.engine(sequence, piles().max().unwrap_or(&UBig::ZERO), 1, options)?;
        let mut known = BTreeMap::new();
        if let Source::Formula(_) = engine.source {
            return Ok(Values { engine, known });
        }
        let mut piles: Vec<_> = piles().collect();
        piles.sort_unstable();
        piles.dedup();
        for pile in piles {
            let mut around = Surroundings { value: engine.value(pile)?, options: Vec::new() };
            let outcomes = sequence == Sequence::Outcome;
            if options && !(outcomes && around.value.is_zero()) {
                for take in self.moves.legal(pile) {
                    let value = clamped(&engine.value(&(pile - &take))?) as u32;
                    if value == 0 || !outcomes {
                        engine.meter.make_room(&mut around.options, 1)?;
                        around.options.push((clamped(&take), value));
                    }
                }
            }
            known.insert(pile, around);
        }
        Ok(Values { engine, known })
    }

    fn solve_from(&self, piles: &[Pile], values: &mut Values, listed: Listed) -> Result<Solution> {
        let each = values.of_each(piles)?;
        let xor = each.iter().fold(UBig::ZERO, |xor, value| xor ^ &value.0);
        // Ferguson (1974): misère play differs only once no value is above 1. Then a xor of 1 loses.
        let misere = self.ending == Ending::Misere && values.engine.sequence == Sequence::Grundy;
        let is_large = |value: &Grundy| usize::from(value.0 > UBig::ONE);
        let large: usize = if misere { each.iter().map(is_large).sum() } else { 0 };
        let losing_xor = |large: usize| UBig::from(misere && large == 0);
        let outcome = Outcome::win_if(xor != losing_xor(large));

        let (mut winning_moves, mut complete) = (Vec::new(), true);
        if outcome.is_win() && listed != Listed::None {
            let mut room = if listed == Listed::All { MOST_WORDS } else { 1 };
            'piles: for (index, (pile, value)) in piles.iter().zip(&each).enumerate() {
                let target = &xor ^ &value.0 ^ losing_xor(large.saturating_sub(is_large(value)));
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
        }
        let each = (values.engine.sequence == Sequence::Grundy).then_some(each);
        Ok(solution(outcome, winning_moves, complete, each, &values.engine.meter))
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
        meter.expect_memory(small.iter().map(|&pile| 64 * u128::from(pile)).sum())?;
        let mut search = textbook::sum_search(&self.moves, self.ending, piles.len());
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

fn solution(
    outcome: Outcome,
    winning_moves: Vec<Move>,
    complete: bool,
    values: Option<Vec<Grundy>>,
    meter: &Meter,
) -> Solution {
    let (method, steps, memory) = (meter.method(), meter.steps(), meter.peak_memory());
    Solution { outcome, winning_moves, complete, values, method, steps, memory }
}

impl Values<'_> {
    fn of_each(&mut self, piles: &[Pile]) -> Result<Vec<Grundy>> {
        let mut values = Vec::with_capacity(piles.len());
        for Pile(pile) in piles {
            values.push(Grundy(match self.known.get(pile) {
                Some(around) => around.value.clone(),
                None => self.engine.value(pile)?,
            }));
        }
        Ok(values)
    }

    /// The amounts that take `pile` to the value `target`, rising.
    fn takes<'a>(
        &'a mut self,
        game: &'a Game,
        pile: &'a UBig,
        target: UBig,
    ) -> Box<dyn Iterator<Item = UBig> + 'a> {
        let Self { engine, known } = self;
        if let Some(around) = known.get(pile) {
            let wanted = around.options.iter().filter(move |&&(_, value)| target == value.into());
            return Box::new(wanted.map(|&(take, _)| take.into()));
        }
        let candidates = takes::candidates(&game.moves, pile, &target, engine);
        Box::new(
            candidates.filter(move |take| {
                engine.value(&(pile - take)).is_ok_and(|value| value == target)
            }),
        )
    }
}
