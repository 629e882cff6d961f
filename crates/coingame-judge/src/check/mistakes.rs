//! Names the known mistake that a program's behaviour fits, if any does.

use super::trial::{End, Trial, same_words};
use crate::case::Case;
use crate::problem::{Answers, Problem};
use coingame::{Ending, Game, Pile, Sequence};

/// A wrong program, as its answer to one position; `None` where its behaviour is not defined.
type Model = fn(&Question) -> Option<bool>;

struct Question<'a> {
    problem: &'a Problem,
    case: &'a Case,
    game: &'a Game,
    piles: &'a [u64],
}

impl Question<'_> {
    fn pile(&self) -> Option<u64> {
        <[u64; 1]>::try_from(self.piles).ok().map(|[pile]| pile)
    }

    fn under(&self, ending: Ending) -> Option<bool> {
        wins(&self.game.clone().with_ending(ending), self.piles)
    }

    fn is_misere(&self) -> bool {
        self.game.ending() == Ending::Misere
    }

    fn can_move(&self) -> Option<bool> {
        Some(self.pile()? >= self.game.moves().amounts()?.next()?)
    }
}

fn wins(game: &Game, piles: &[u64]) -> Option<bool> {
    let piles: Vec<Pile> = piles.iter().map(|&pile| pile.into()).collect();
    Some(game.outcomes(&[piles]).ok()?[0].is_win())
}

const NEXT_WINS: &str =
    "testing whether the next position wins. A pile wins when some move leaves a pile that loses";

const MODELS: &[(&str, Model)] = &[
    ("treating n = 0 as a win. With no coins the first player cannot move, and loses", |q| {
        Some(q.pile()? == 0 || wins(q.game, q.piles)?)
    }),
    (
        "misère play for normal play, which is also what treating n = 0 as a win does to a table. Who takes the last coin wins",
        |q| q.under(Ending::Misere),
    ),
    ("normal play for misère play. Here the player who cannot move wins", |q| {
        q.under(Ending::Normal)
    }),
    (
        "misère play as the opposite of normal play. Only the end changes: with {1, 3, 4}, pile 4 wins under both",
        |q| {
            if q.is_misere() {
                q.under(Ending::Normal).map(|wins| !wins)
            } else {
                wins(q.game, q.piles)
            }
        },
    ),
    (
        "every answer is the opposite: the two words are swapped, or misère play is taken for the opposite of normal play",
        |q| wins(q.game, q.piles).map(|wins| !wins),
    ),
    (NEXT_WINS, |q| Some(q.is_misere())),
    (NEXT_WINS, |q| q.can_move()),
    ("reading x y n for n x y. The pile comes first", |q| match q.case.moves[..] {
        [x, y] if q.problem.is_coin_game() => wins(&q.problem.game(&[q.pile()?, x]).ok()?, &[y]),
        _ => wins(q.game, q.piles),
    }),
    (
        "a table one too short: the answers are those for n - 1. Piles 0 to n need n + 1 entries",
        |q| wins(q.game, &[q.pile()?.checked_sub(1)?]),
    ),
    (
        "reducing n modulo x + y. That is the period of only some games; `coingame period` gives the true one",
        |q| {
            let [x, y] = q.case.moves[..] else { return wins(q.game, q.piles) };
            wins(q.game, &[q.pile()? % (x + y)])
        },
    ),
    (
        "assuming that the pattern starts at 0. Some start late, as `coingame period --moves 1,6,9` shows",
        |q| wins(q.game, &[q.pile()? % q.game.cycle(Sequence::Outcome).ok()?.period().to_u64()?]),
    ),
];

/// The mistake that fits `smallest` and all `trials`.
pub(super) fn diagnose(
    problem: &Problem,
    smallest: &Trial,
    trials: &[Trial],
) -> Option<&'static str> {
    by_answers(problem, trials).or_else(|| by_circumstances(problem, smallest, trials))
}

/// A model fits if it gives every output that the program gave, wrong ones among them.
fn by_answers(problem: &Problem, trials: &[Trial]) -> Option<&'static str> {
    let is_short =
        |trial: &&Trial| trial.exam.input.len() + trial.exam.expected.len() < 2000 || !trial.passed;
    let answered: Vec<_> =
        trials.iter().filter(|trial| trial.run.end == End::Finished).filter(is_short).collect();
    let fits = |model: Model| {
        let mut explained = 0;
        for trial in answered.iter().filter(|trial| trial.exam.expected.len() < 20_000) {
            match predict(problem, &trial.exam.test, model) {
                Some(output) if !same_words(&output, &trial.run.output) => return false,
                Some(_) => explained += usize::from(!trial.passed),
                None => {}
            }
        }
        explained > 0
    };
    MODELS.iter().find(|(_, model)| fits(*model)).map(|(name, _)| *name)
}

fn predict(problem: &Problem, test: &[Case], model: Model) -> Option<String> {
    let mut output = String::new();
    for case in test {
        let game =
            &problem.game(&case.moves).ok()?.with_limits(coingame::Limits::default().quick());
        let positions = match problem.answers {
            Answers::EveryPile => &(1..=case.piles().next()?).map(|pile| vec![pile]).collect(),
            _ => &case.positions,
        };
        for piles in positions {
            output +=
                &problem.words[usize::from(!model(&Question { problem, case, game, piles })?)];
        }
        output.push('\n');
    }
    Some(output)
}

/// Mistakes whose effect depends on the language show in where the program fails.
fn by_circumstances(problem: &Problem, smallest: &Trial, trials: &[Trial]) -> Option<&'static str> {
    let (failed, passed): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| !trial.passed);
    let only_where = |holds: &dyn Fn(&Case) -> bool| {
        let applies = |trial: &&Trial| trial.exam.test.iter().any(holds);
        failed.iter().all(applies) && passed.iter().filter(|trial| !applies(trial)).count() >= 8
    };
    let said = |signs: &[&str]| signs.iter().any(|sign| smallest.run.errors.contains(sign));
    let pile = smallest.exam.test.iter().flat_map(Case::piles).max()?;
    let crashed = matches!(smallest.run.end, End::Crashed { .. });
    let killed = matches!(smallest.run.end, End::Crashed { by_signal: true, .. });
    let overflow = said(&[
        "RecursionError",
        "StackOverflow",
        "stack overflow",
        "overflowed its stack",
        "call stack size",
    ]);
    let bad_index = said(&[
        "IndexError",
        "IndexOutOfBounds",
        "out_of_range",
        "out of bounds",
        "out of range",
        "size()' failed",
    ]);
    let at_the_limit =
        only_where(&|case| case.piles().any(|pile| pile == *problem.limits.pile.end()));

    Some(
        if crashed
            && pile >= 200
            && (overflow || (killed && smallest.run.errors.is_empty() && !at_the_limit))
        {
            "recursion as deep as n, which overflows the stack. Fill a table from 0 upwards instead"
        } else if at_the_limit || (bad_index && passed.is_empty()) {
            "a table one too short. Piles 0 to n need n + 1 entries"
        } else if only_where(&|case| !case.moves.is_sorted_by(|x, y| x < y)) {
            "assuming x < y. The moves may come in any order, or be equal"
        } else if only_where(&|case| case.moves.iter().copied().max() > case.piles().min()) {
            "assuming x <= n and y <= n. A move may be larger than the pile, and is then not legal"
        } else if smallest.run.end == End::TimedOut && passed.len() >= 8 && pile >= 20 {
            "too slow for large piles, as recursion is unless it remembers its answers"
        } else if smallest.run.end == End::Finished
            && failed.len() >= 3
            && only_where(&|case| starts_late(problem, case))
        {
            MODELS[MODELS.len() - 1].0
        } else {
            return None;
        },
    )
}

fn starts_late(problem: &Problem, case: &Case) -> bool {
    let game = problem.game(&case.moves).map(|game| game.with_method(coingame::Method::Formula));
    game.and_then(|game| game.cycle(Sequence::Outcome))
        .is_ok_and(|cycle| !cycle.preperiod().is_zero())
}
