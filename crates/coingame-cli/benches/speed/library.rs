//! The library against the baselines.

use crate::baselines::{self, zeros};
use crate::race::{Target, best_times, race, ratio, report, tenfold};
use coingame::{Chunk, Game, Method, Moves, Sequence, first_player_wins, row};
use oorandom::Rand64;
use std::hint::black_box;

const NAMED: [&[u64]; 4] =
    [&[13, 24, 42, 53, 66], &[1, 26, 31, 56, 57], &[200, 800, 2401, 3201], &[1, 1000, 250_250]];

fn game(moves: &[u64], method: Method) -> Game {
    Game::new(Moves::new(moves.iter().copied()).unwrap()).with_method(method)
}

/// Every pile below `len`. A table from 0 skips nothing, so no cycle helps here.
fn chunks(game: &Game, sequence: Sequence, len: usize) -> impl Iterator<Item = Chunk> {
    game.table(sequence, &0.into(), &(len as u64 - 1).into()).unwrap().map(Result::unwrap)
}

/// Races the sieve against `baseline` on the count of losing piles, then compares every value.
fn race_table(
    name: &str,
    target: Target,
    game: &Game,
    sequence: Sequence,
    len: usize,
    baseline: impl Fn() -> Vec<u8>,
) {
    let ours = || (chunks(game, sequence, len).map(|chunk| chunk.count_losing()).sum(), Vec::new());
    let [(_, table), (losing, _)] = ratio(name, target, || (0, baseline()), ours);
    assert_eq!(losing, zeros(&table));
    let mut expected = table.into_iter();
    for chunk in chunks(game, sequence, len) {
        let value = |offset| {
            chunk
                .grundy(offset)
                .map_or(Some(chunk.outcome(offset).is_win().into()), |value| value.to_u64())
        };
        assert!(chunk.offsets().all(|offset| value(offset) == expected.next().map(u64::from)));
    }
}

fn race_outcomes(moves: &[u64], target: f64, len: usize) {
    let name = game(moves, Method::Auto).moves().to_string();
    let baseline = || baselines::byte_table(moves, len);
    race_table(
        &name,
        Target::AtLeast(target),
        &game(moves, Method::Sieve),
        Sequence::Outcome,
        len,
        baseline,
    );
}

fn random_set(random: &mut Rand64, size: usize, largest: u64) -> Vec<u64> {
    let mut moves = std::collections::BTreeSet::new();
    while moves.len() < size {
        moves.insert(random.rand_range(1..largest + 1));
    }
    moves.into_iter().collect()
}

fn squares_below(len: usize) -> Vec<u64> {
    (1..=(len as u64 - 1).isqrt()).map(|root| root * root).collect()
}

pub fn query() {
    let thousand = |n: u64, x: u64, y: u64| {
        move || {
            (0..1000)
                .filter(|_| first_player_wins(black_box(n), black_box(x), black_box(y)) == Ok(true))
                .count()
        }
    };
    for (x, y) in [(3, 4), (6, 9), (12, 82)] {
        let table = baselines::byte_table(&[1, x, y], 100_001);
        let name = format!("1,{x},{y}: table to 10^5 / 1,000 queries");
        race(
            &name,
            Target::AtLeast(1.0),
            || 1000 * usize::from(baselines::byte_table(&[1, x, y], 100_001)[100_000]),
            thousand(100_000, x, y),
        );
        let name = format!("1,{x},{y}: 1,000 queries at 10^18 / at 10");
        let by_sieve = game(&[1, x, y], Method::Sieve)
            .solve(&[10u64.pow(18).into()])
            .unwrap()
            .outcome()
            .is_win();
        let answers =
            ratio(&name, Target::AtMost(2.0), thousand(10u64.pow(18), x, y), thousand(10, x, y));
        assert_eq!(answers, [1000 * usize::from(by_sieve), 1000 * usize::from(table[10])]);
    }
}

pub fn outcomes() {
    NAMED.iter().for_each(|moves| race_outcomes(moves, 20.0, 1 << 28));
}

/// The first set is a typical one; the others are hard for one kernel or another.
pub fn other_sets() {
    let sets: [&[u64]; 10] = [
        &[3, 19, 70, 101, 333],
        &[1],
        &[2],
        &[1, 2],
        &[2, 4, 7],
        &[1, 2, 3, 4, 5, 6, 7, 8],
        &[1, 3, 5, 7, 9, 11, 13, 15],
        &[2, 64, 65],
        &[5, 9, 64, 65, 66, 70, 90, 127],
        &[64, 65, 67, 80, 99, 101, 113, 127],
    ];
    sets.iter().for_each(|moves| race_outcomes(moves, 12.0, 1 << 28));
}

pub fn random_sets() {
    let random = &mut Rand64::new(1);
    for (size, largest) in [30, 100, 1000, 1_000_000]
        .into_iter()
        .flat_map(|largest| [3, 5, 8].map(|size| (size, largest)))
    {
        race_outcomes(&random_set(random, size, largest), 12.0, 1 << 28);
    }
}

pub fn grundy() {
    for moves in NAMED {
        let (game, len) = (game(moves, Method::Sieve), 1 << 26);
        race_table(
            &game.moves().to_string(),
            Target::AtLeast(6.0),
            &game,
            Sequence::Grundy,
            len,
            || baselines::mex_by_mask(moves, len),
        );
    }
}

pub fn cycle() {
    const PERIOD: usize = 450_081_801;
    let moves = NAMED[2];
    let baseline = || {
        let table = baselines::byte_table(moves, PERIOD + 3201);
        (table[..3201] == table[PERIOD..]).then_some(PERIOD as u64)
    };
    let ours = || game(moves, Method::Auto).cycle(Sequence::Outcome).unwrap().period().to_u64();
    race("200,800,2401,3201", Target::AtLeast(8.0), baseline, ours);
}

pub fn squares() {
    let game = Game::new("squares".parse().unwrap());
    let (len, moves) = (1 << 26, squares_below(1 << 26));
    race_table(
        "losing piles below 2^26",
        Target::AtLeast(8.0),
        &game,
        Sequence::Outcome,
        len,
        || baselines::byte_sieve(&moves, len),
    );
    race_table(
        "Grundy values below 2^20",
        Target::AtLeast(3.0),
        &game,
        Sequence::Grundy,
        1 << 20,
        || baselines::mex_by_stamps(&moves, 1 << 20),
    );
}

/// Solves `piles` by `auto` and by each method that can, and reports `auto` against the best.
fn auto_against_the_best(name: &str, moves: &[u64], piles: &[u64]) {
    let (largest, piles): (u64, Vec<_>) =
        (piles[0], piles.iter().map(|&pile| pile.into()).collect());
    let repeats = (20_000 / (largest + 20)).max(1);
    let methods =
        [Method::Auto, Method::Sieve, Method::Table, Method::Window, Method::Formula, Method::Memo];
    let quick = |method| game(moves, method).with_limits(coingame::Limits::default().quick());
    let games: Vec<_> =
        methods.into_iter().map(quick).filter(|game| game.solve(&piles).is_ok()).collect();
    let solve = |game: &Game| {
        (0..repeats).map(|_| black_box(game).solve(&piles).unwrap().winning_moves().len()).max()
    };
    let mut work: Vec<_> = games.iter().map(|game| move || solve(game)).collect();
    let times = best_times(
        &mut work.iter_mut().map(|work| work as &mut dyn FnMut() -> _).collect::<Vec<_>>(),
    );
    assert!(times.iter().all(|(_, answer)| *answer == times[0].1));
    let best = times[1..].iter().map(|&(time, _)| time).fold(f64::MAX, f64::min);
    report(name, Target::AtMost(1.5), times[0].0 / repeats as f64, best / repeats as f64);
}

pub fn crossovers() {
    for pile in [10, 100, 133, 134, 300, 1000, 65_000, 66_000, 10_000_000] {
        auto_against_the_best(&format!("2,5,8 at {pile}"), &[2, 5, 8], &[pile]);
    }
    for pile in [5, 1000] {
        auto_against_the_best(&format!("1,3,4 at {pile}"), &[1, 3, 4], &[pile]);
    }
    let random = &mut Rand64::new(2);
    for (size, largest) in [
        (100, 200),
        (100, 100_000),
        (128, 5000),
        (129, 5000),
        (10_000, 20_000),
        (10_000, 1_000_000),
    ] {
        let moves = random_set(random, size, largest);
        for piles in [
            &[100][..],
            &[400],
            &[3000],
            &[1_000_000],
            &[400, 7],
            &[819, 7],
            &[820, 7],
            &[30_000, 7],
        ] {
            auto_against_the_best(
                &format!("{size} moves up to {largest} at {piles:?}"),
                &moves,
                piles,
            );
        }
    }
}

/// The bound is 10 for a finite set and a row, and 10^1.5 for squares.
pub fn scaling() {
    let random = &mut Rand64::new(3);
    let finite =
        |moves: Vec<u64>| (format!("{} moves", moves.len()), game(&moves, Method::Sieve), 10.0);
    let squares = ("squares".into(), Game::new("squares".parse().unwrap()), 31.6);
    for (name, game, bound) in [
        finite(random_set(random, 5, 500)),
        finite(random_set(random, 100, 5000)),
        finite(random_set(random, 10_000, 50_000)),
        squares,
    ] {
        let losing = |len: usize| {
            chunks(&game, Sequence::Outcome, len)
                .map(|chunk| chunk.count_losing() as u64)
                .sum::<u64>()
        };
        let answers = tenfold(
            &format!("{name}: 10^8 piles / 10^7"),
            Target::AtMost(bound),
            || losing(100_000_000),
            || losing(10_000_000),
        );
        assert_eq!(
            *game.count(&10_000_000.into(), &99_999_999.into()).unwrap().losing(),
            answers[0] - answers[1]
        );
    }
    // In a rising row of even length, A gains 1 in each round.
    let coins: Vec<u64> = (0..1_000_000).collect();
    let margins = tenfold(
        "row: 10^6 coins / 10^5",
        Target::None,
        || row::solve(&coins).margin(),
        || row::solve(&coins[..100_000]).margin(),
    );
    assert_eq!(margins, [500_000, 50_000]);
}
