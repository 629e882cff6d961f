//! The tests of `check` and `gen`: the sample, edge cases, then small, random and largest ones.

use crate::case::{Case, Test};
use crate::problem::{Order, Problem};
use oorandom::Rand64;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Pairs of moves, each with the piles at which a common mistake shows.
const EDGES: &[([u64; 2], &[u64])] = &[
    ([3, 4], &[0, 1, 2, 3, 4, 5, 7, 8, 9]),
    // The pattern starts late.
    ([6, 9], &[10, 15, 17, 20, 32]),
    // x > y.
    ([4, 2], &[2, 3, 4, 5]),
    ([5, 2], &[2, 3, 4, 6]),
    // The period is not x + y.
    ([2, 3], &[1, 3, 4, 5, 8, 10]),
    ([4, 10], &[11, 14, 16, 22, 27]),
    // x = y, and x = 1.
    ([2, 2], &[2, 3, 4]),
    ([1, 1], &[0, 1, 2]),
    ([1, 4], &[4, 5]),
    // Moves past the pile.
    ([2, 50], &[1, 3, 50, 51]),
    ([49, 50], &[2, 48]),
    ([7, 4], &[4, 6, 7, 10, 11]),
    ([2, 6], &[6, 7, 12, 13, 14]),
];

/// Distinct, valid tests. It holds how to make each, so its size does not depend on theirs.
#[derive(Clone, Debug)]
pub struct Suite {
    problem: Problem,
    recipes: Vec<Recipe>,
}

#[derive(Clone, Debug)]
enum Recipe {
    Sample(Test),
    Edge(Test),
    Small(u64),
    Random(u64),
    Largest { seed: u64, round: u64 },
}

impl Recipe {
    fn make(&self, problem: &Problem) -> Test {
        let maker = |seed: u64| Maker { problem, random: Rand64::new(seed.into()) };
        match *self {
            Self::Sample(ref test) | Self::Edge(ref test) => test.clone(),
            Self::Small(seed) => maker(seed).small(),
            Self::Random(seed) => maker(seed).random(),
            Self::Largest { seed, round } => maker(seed).largest(round),
        }
    }
}

impl Suite {
    /// `wanted` tests, or fewer if the problem has no more. The same `seed` gives the same ones.
    pub fn new(problem: Problem, seed: u64, wanted: usize) -> Self {
        let (mut random, mut recipes, mut seen) =
            (Rand64::new(seed.into()), Vec::new(), HashSet::new());
        let mut fill = |len: usize, candidates: &mut dyn Iterator<Item = Recipe>| {
            let fresh = candidates.filter(|recipe| {
                let (test, mut hasher) = (recipe.make(&problem), DefaultHasher::new());
                test.hash(&mut hasher);
                problem.allows(&test) && seen.insert(hasher.finish())
            });
            let room = len.saturating_sub(recipes.len());
            recipes.extend(fresh.take(room));
            recipes.len()
        };
        let (before_largest, tries) = (wanted - (wanted / 3).min(12), 0..10 * wanted);
        fill(1, &mut problem.sample_test().into_iter().map(Recipe::Sample));
        let made = fill(wanted.div_ceil(2), &mut edges(&problem).map(Recipe::Edge));
        fill(
            made.midpoint(before_largest),
            &mut tries.clone().map(|_| Recipe::Small(random.rand_u64())),
        );
        fill(before_largest, &mut tries.clone().map(|_| Recipe::Random(random.rand_u64())));
        fill(wanted, &mut (0..100).map(|round| Recipe::Largest { seed: random.rand_u64(), round }));
        fill(wanted, &mut tries.map(|_| Recipe::Random(random.rand_u64())));
        Self { problem, recipes }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    #[expect(clippy::len_without_is_empty, reason = "nobody asks")]
    pub fn len(&self) -> usize {
        self.recipes.len()
    }

    /// The name of the kind of test `index`.
    pub fn kind(&self, index: usize) -> &'static str {
        match self.recipes[index] {
            Recipe::Sample(_) => "sample",
            Recipe::Edge(_) => "edge",
            Recipe::Small(_) => "small",
            Recipe::Random(_) => "random",
            Recipe::Largest { .. } => "largest",
        }
    }

    pub fn test(&self, index: usize) -> Test {
        self.recipes[index].make(&self.problem)
    }
}

/// The edge cases that `problem` allows.
pub(crate) fn edges(problem: &Problem) -> impl Iterator<Item = Test> {
    let limits = &problem.limits;
    let each = EDGES.iter().flat_map(|(pair, piles)| piles.iter().map(move |&pile| (pair, pile)));
    let tests = each.flat_map(move |(&[x, y], pile)| {
        let mut moves = [x, y][2usize.saturating_sub(*limits.moves.end() as usize)..].to_vec();
        if limits.one_among_moves {
            moves.insert(0, 1);
        }
        if limits.order == Order::Rising {
            moves.sort_unstable();
        }
        let alone = (0..*limits.positions.start()).map(|step| vec![pile + step]).collect();
        [alone, vec![vec![pile, x, y]]]
            .map(|positions| vec![Case { moves: moves.clone(), positions }])
    });
    tests.filter(|test| problem.allows(test))
}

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

struct Maker<'a> {
    problem: &'a Problem,
    random: Rand64,
}

impl Maker<'_> {
    fn small(&mut self) -> Test {
        self.test(Scale { pile: 40, amount: 12, items: 4, full: false }, 3)
    }

    /// Each order of magnitude is about as likely as the next.
    fn random(&mut self) -> Test {
        let limits = &self.problem.limits;
        let [pile, amount] = [*limits.pile.end(), *limits.amount.end()]
            .map(|most| most >> self.between(0, most.max(8).ilog2() as u64 - 3));
        self.test(Scale { pile, amount: amount.min(pile.max(12)), items: 20, full: false }, 5)
    }

    /// Small moves make the longest games, and large ones the largest indices.
    fn largest(&mut self, round: u64) -> Test {
        let limits = &self.problem.limits;
        let amount = [9, u64::MAX, 200, 1000][round as usize % 4];
        let cases =
            if limits.all_piles < u64::MAX && !round.is_multiple_of(3) { 1 } else { limits.cases };
        let items = limits.all_piles / cases;
        let mut test = self.test(Scale { pile: u64::MAX, amount, items, full: true }, cases);
        if round % 4 < 2 {
            test[0].positions[0][0] = *limits.pile.end();
        }
        if let Some(last) = test[0].moves.last_mut().filter(|_| round % 8 == 1) {
            *last = *limits.amount.end();
        }
        test
    }

    fn between(&mut self, low: u64, high: u64) -> u64 {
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
        (0..cases).map(|_| self.case(scale)).collect()
    }

    fn case(&mut self, scale: Scale) -> Case {
        let limits = &self.problem.limits;
        let top = scale.pile.min(*limits.pile.end());
        let bottom = if scale.full { top - top / 8 } else { *limits.pile.start() };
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
