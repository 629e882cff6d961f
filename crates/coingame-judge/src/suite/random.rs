//! Seeded tests of every size.

use super::losses::next_loss;
use crate::case::{Case, Test};
use crate::problem::{Answers, Order, Problem};
use oorandom::Rand64;

/// In a test of more cases than this, enough of them lose by chance, so none is moved to a losing pile.
const MOST_STEERED: u64 = 100;

/// Upper bounds for one test, which the problem's own limits cut further.
#[derive(Clone, Copy)]
struct Scale {
    pile: u64,
    amount: u64,
    /// On the length of each list.
    items: u64,
    /// Whether lists are as long, and piles nearly as large, as they may be.
    full: bool,
}

pub(super) struct Maker<'a> {
    pub problem: &'a Problem,
    pub random: Rand64,
}

impl Maker<'_> {
    pub fn small(&mut self) -> Test {
        self.test(Scale { pile: 40, amount: 12, items: 4, full: false }, 3)
    }

    /// Each order of magnitude is about as likely as the next.
    pub fn random(&mut self) -> Test {
        let limits = &self.problem.limits;
        let [pile, amount] = [*limits.pile.end(), *limits.amount.end()]
            .map(|most| most >> self.between(0, most.max(8).ilog2() as u64 - 3));
        self.test(Scale { pile, amount: amount.min(pile.max(12)), items: 20, full: false }, 5)
    }

    /// Small moves make the longest games, and large ones the largest indices.
    pub fn largest(&mut self, round: u64) -> Test {
        let limits = &self.problem.limits;
        let amount = [9, u64::MAX, 200, 1000][round as usize % 4]
            .max(limits.amount.start().saturating_add(8));
        let cases =
            if limits.all_piles < u64::MAX && !round.is_multiple_of(3) { 1 } else { limits.cases };
        let items = (limits.all_piles / cases).max(1);
        let mut test = self.test(Scale { pile: u64::MAX, amount, items, full: true }, cases);
        if round % 4 < 2 {
            test[0].positions[0][0] = *limits.pile.end();
        }
        if round % 8 == 1
            && let Some(last) = test[0].moves.last_mut()
        {
            *last = *limits.amount.end();
        }
        test
    }

    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        match (high.max(low) - low).checked_add(1) {
            Some(choices) => low + self.random.rand_range(0..choices),
            None => self.random.rand_u64(),
        }
    }

    fn length(&mut self, low: u64, high: u64, scale: Scale) -> u64 {
        let high = high.min(scale.items).max(low);
        if scale.full { high } else { self.between(low, high) }
    }

    fn test(&mut self, scale: Scale, most_cases: u64) -> Test {
        let cases = self.length(1, self.problem.limits.cases, Scale { items: most_cases, ..scale });
        let case = |_| {
            let case = self.case(scale);
            if cases <= MOST_STEERED { self.steered(case) } else { case }
        };
        (0..cases).map(case).collect()
    }

    /// Random piles mostly win, so about half of the lone ones move up to a loss.
    fn steered(&mut self, mut case: Case) -> Case {
        let is_steered =
            self.problem.limits.piles == 1 && self.problem.answers != Answers::EveryPile;
        // A game that has a name keeps its computed values, so what a short search finds would depend on
        // earlier calls.
        let game = match self.problem.game(&case.moves) {
            Ok(game) if is_steered && !game.description().is_named => game,
            _ => return case,
        };
        for pile in case.positions.iter_mut().flatten().take(4) {
            if self.between(0, 1) == 0 {
                *pile = next_loss(&game, *pile, *self.problem.limits.pile.end()).unwrap_or(*pile);
            }
        }
        case
    }

    fn case(&mut self, scale: Scale) -> Case {
        let limits = &self.problem.limits;
        let least = (*limits.pile.start()).max(1).min(*limits.pile.end());
        let top = scale.pile.saturating_add(least - least.min(1)).min(*limits.pile.end());
        let bottom = if scale.full { least.max(top - top / 8) } else { least };
        let positions = self.length(*limits.positions.start(), *limits.positions.end(), scale);
        let position = |_| {
            let count = self.length(1, limits.piles, scale);
            let mut piles: Vec<_> = (0..count).map(|_| self.between(bottom, top)).collect();
            // Random sums nearly always win. Piles in equal pairs lose.
            if count > 1 && self.between(0, 2) == 0 {
                piles.truncate(count as usize / 2);
                piles.extend_from_within(..);
            }
            piles
        };
        let positions: Vec<Vec<u64>> = (0..positions).map(position).collect();

        let within = if limits.moves_within_pile { positions[0][0] } else { u64::MAX };
        let top = scale.amount.min(*limits.amount.end()).min(within);
        let count = self.length(*limits.moves.start(), *limits.moves.end(), scale) as usize;
        let mut moves = Vec::from_iter(limits.one_among_moves.then_some(1));
        for _ in 0..8 * count {
            let amount = self.between(*limits.amount.start(), top);
            if moves.len() < count && (limits.order == Order::Free || !moves.contains(&amount)) {
                let place = self.between(0, moves.len() as u64);
                moves.insert(place as usize, amount);
            }
        }
        if limits.order == Order::Rising {
            moves.sort_unstable();
        }
        Case { moves, positions }
    }
}
