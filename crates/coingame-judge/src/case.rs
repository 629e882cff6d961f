//! A test as numbers, which can be written out and checked against a problem's limits.

use crate::problem::{Answers, Field, Order, Problem, Repeat};

/// The numbers of one case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub moves: Vec<u64>,
    pub positions: Vec<Vec<u64>>,
}

/// The cases of one input.
pub type Test = Vec<Case>;

impl Case {
    pub fn piles(&self) -> impl Iterator<Item = u64> {
        self.positions.iter().flatten().copied()
    }
}

impl Problem {
    /// The input of `test`, with a final line break.
    pub fn write(&self, test: &[Case]) -> String {
        let mut text = String::new();
        if self.repeat == Repeat::Counted {
            text = format!("{}\n", test.len());
        }
        for case in test {
            let mut moves = case.moves.iter();
            let mut fields: Vec<String> = Vec::new();
            for field in self.fields {
                fields.push(match field {
                    Field::Pile | Field::PileList => spaced(case.piles()),
                    Field::Move => spaced(moves.next().copied()),
                    Field::MoveCount => case.moves.len().to_string(),
                    Field::MoveList => spaced(case.moves.iter().copied()),
                    Field::PositionCount => case.positions.len().to_string(),
                    Field::Sum => format!("{}\n{}", case.piles().count(), spaced(case.piles())),
                    Field::SumList => {
                        let line = |piles: &Vec<u64>| {
                            format!("{} {}", piles.len(), spaced(piles.iter().copied()))
                        };
                        case.positions.iter().map(line).collect::<Vec<_>>().join("\n")
                    }
                    Field::Break => "\n".into(),
                });
            }
            text += &fields.join(" ").replace(" \n ", "\n");
            text.push('\n');
        }
        if self.repeat == Repeat::UntilZero { text + "0\n" } else { text }
    }

    /// The output for `test`, with what `answer` gives for each position. `None` if it gives `None` for one.
    pub(crate) fn output(
        &self,
        test: &[Case],
        mut answer: impl FnMut(&Case, &[u64]) -> Option<String>,
    ) -> Option<String> {
        let mut output = String::new();
        for case in test {
            if self.answers == Answers::EveryPile {
                (1..=case.piles().next()?)
                    .try_for_each(|pile| answer(case, &[pile]).map(|word| output += &word))?;
            } else {
                case.positions
                    .iter()
                    .try_for_each(|piles| answer(case, piles).map(|word| output += &word))?;
            }
            output.push('\n');
        }
        Some(output)
    }

    /// The answers in an `output`, in the order of their positions.
    pub(crate) fn answers_in(&self, output: &str) -> Vec<String> {
        match self.answers {
            Answers::LineEach => output
                .lines()
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .map(Into::into)
                .collect(),
            Answers::Joined | Answers::EveryPile => {
                output.chars().filter(|c| !c.is_whitespace()).map(Into::into).collect()
            }
        }
    }

    /// What is printed where the first player `wins`, or does not.
    pub(crate) fn word(&self, wins: bool) -> String {
        self.words[usize::from(!wins)].to_string()
    }

    /// Whether `test` keeps every limit.
    pub fn allows(&self, test: &[Case]) -> bool {
        let limits = &self.limits;
        let allows_case = |case: &Case| {
            let moves = &case.moves;
            let ordered = match limits.order {
                Order::Free => true,
                Order::Distinct => {
                    (0..moves.len()).all(|index| !moves[..index].contains(&moves[index]))
                }
                Order::Rising => moves.is_sorted_by(|a, b| a < b),
            };
            ordered
                && limits.moves.contains(&(moves.len() as u64))
                && moves.iter().all(|amount| limits.amount.contains(amount))
                && (!limits.one_among_moves || moves.contains(&1))
                && (!limits.moves_within_pile || moves.iter().copied().max() <= case.piles().min())
                && limits.positions.contains(&(case.positions.len() as u64))
                && case
                    .positions
                    .iter()
                    .all(|piles| (1..=limits.piles).contains(&(piles.len() as u64)))
                && case.piles().all(|pile| limits.pile.contains(&pile))
        };
        (1..=limits.cases).contains(&(test.len() as u64))
            && test.iter().flat_map(Case::piles).count() as u64 <= limits.all_piles
            && test.iter().all(allows_case)
    }
}

fn spaced(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
