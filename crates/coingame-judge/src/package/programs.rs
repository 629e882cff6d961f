//! The validator and the submissions of a package, in C++, which every judge compiles.

use crate::problem::{Answers, Base, Field, Order, Problem, Repeat};
use coingame::internal::{Layout, first_losses};
use coingame::{Ending, Game, Limits, Sequence};

/// A submission fills a table of at most this many entries, with at most this many look-ups.
const MOST_ENTRIES: u64 = 20_000_000;
const MOST_LOOKUPS: u64 = 2_000_000_000;
/// It lists at most this many moves, or values of a cycle.
const MOST_LISTED: usize = 50_000;

pub(super) fn validator(problem: &Problem) -> String {
    let limits = &problem.limits;
    let constants = [
        ("MIN_PILE", *limits.pile.start()),
        ("MAX_PILE", *limits.pile.end()),
        ("MIN_MOVE", *limits.amount.start()),
        ("MAX_MOVE", *limits.amount.end()),
        ("MIN_MOVES", *limits.moves.start()),
        ("MAX_MOVES", *limits.moves.end()),
        ("MIN_GAMES", *limits.positions.start()),
        ("MAX_GAMES", *limits.positions.end()),
        ("MAX_PILES", limits.piles),
        ("MAX_ALL_PILES", limits.all_piles),
        ("MAX_CASES", limits.cases),
        ("DISTINCT", (limits.order == Order::Distinct).into()),
        ("RISING", (limits.order == Order::Rising).into()),
        ("WITH_ONE", limits.one_among_moves.into()),
        ("WITHIN_PILE", limits.moves_within_pile.into()),
    ];
    let constants: String = constants
        .iter()
        .map(|(name, value)| format!("const Number {name} = {value}u;\n"))
        .collect();
    with_layout(include_str!("validator.cpp"), problem).replace("@LIMITS@\n", &constants)
}

/// A submission that always says that the first player `wins`, or always that the second does.
pub(super) fn constant(problem: &Problem, wins: bool) -> String {
    let player = if wins { "first" } else { "second" };
    submission(
        problem,
        &format!(
            "// Wrong: the {player} player does not always win.\nvoid prepare(Number) {{}}\nNumber value(Number) {{ return {}; }}\n",
            u8::from(wins)
        ),
        false,
    )
}

pub(super) fn accepted(problem: &Problem) -> Option<String> {
    let (limits, most) = (&problem.limits, *problem.limits.pile.end());
    let table = |fixed: &[u64]| {
        let is_quick = most <= MOST_ENTRIES
            && most.saturating_mul(fixed.len() as u64 + limits.moves.end()) <= MOST_LOOKUPS;
        let has_sums = (limits.piles > 1).to_string();
        is_quick.then(|| {
            include_str!("table.cpp")
                .replace("@FIXED@", &listed(fixed))
                .replace("@SUMS@", &has_sums)
        })
    };
    let method = match &problem.moves {
        Base::Any => "// Nim: the value of a pile is its size.\nvoid prepare(Number) {}\nNumber value(Number pile) { return pile; }\n".into(),
        Base::Named(_) if is_staircase(problem) => "// Nim on the second, fourth, ... pile: coins that move onto one can be moved on.\nvoid prepare(Number) {}\nNumber value(Number pile) { return pile; }\n".into(),
        Base::Named(game) => losing_list(game, most)?,
        Base::With(fixed) if problem.names_moves() => {
            let is_coin_game = fixed.first() == Some(&1) && fixed.len() as u64 + limits.moves.end() == 3;
            table(fixed).or_else(|| is_coin_game.then(|| include_str!("rule.cpp").replace("@FIXED@", &listed(fixed))))?
        }
        Base::With(_) | Base::Only(_) => {
            let game = problem.game(&[]).ok()?.with_limits(Limits::default().quick());
            let by_table = || {
                let piles = [most.min(MOST_ENTRIES).into()];
                let moves: Vec<_> = game.legal_moves(&piles).take(MOST_LISTED).filter_map(|each| each.take().to_u64()).collect();
                if moves.len() < MOST_LISTED { table(&moves) } else { None }
            };
            // The moves of an infinite set may depend on the pile, and then it has a cycle.
            let by_cycle = || cycle(&game, limits.piles > 1);
            if game.moves().largest().is_some() { by_table().or_else(by_cycle) } else { by_cycle().or_else(by_table) }?
        }
    };
    Some(submission(problem, &method, true))
}

fn is_staircase(problem: &Problem) -> bool {
    matches!(&problem.moves, Base::Named(game) if game.description().layout == Layout::Steps)
}

/// For one pile of at most `most`.
fn losing_list(game: &Game, most: u64) -> Option<String> {
    let losing = first_losses(game, &0.into(), &most.into(), usize::MAX).ok()?;
    Some(format!(
        "// The losing piles up to {most}, from a table of Grundy values that was made beforehand.\n\
         const std::vector<Number> LOSING = {{{}}};\nvoid prepare(Number) {{}}\n\
         Number value(Number pile) {{ return !std::binary_search(LOSING.begin(), LOSING.end(), pile); }}\n",
        listed(&losing)
    ))
}

fn cycle(game: &Game, has_sums: bool) -> Option<String> {
    let sequence = if has_sums { Sequence::Grundy } else { Sequence::Outcome };
    let cycle = game.cycle(sequence).ok()?;
    let (preperiod, period) = cycle.small_lengths()?;
    let end = preperiod.checked_add(period).filter(|&end| end <= MOST_LISTED as u64)?;
    let values = game.values_of(&Vec::from_iter((0..end).map(Into::into)), sequence).ok()?;
    Some(format!(
        "// From pile {preperiod} on, the values repeat every {period} piles. A pile loses where its value is 0.\n\
         const Number VALUES[] = {{{}}};\nvoid prepare(Number) {{}}\n\
         Number value(Number pile) {{ return VALUES[pile < {end} ? pile : {preperiod} + (pile - {preperiod}) % {period}]; }}\n",
        listed(&values)
    ))
}

fn listed(numbers: &[impl ToString]) -> String {
    let lines = numbers
        .chunks(20)
        .map(|line| Vec::from_iter(line.iter().map(ToString::to_string)).join(", "));
    Vec::from_iter(lines).join(",\n    ")
}

/// A whole program around `method`, which is C++ that defines `prepare` and `value`. With `adds_values` it
/// takes the nim-sum of the piles, and otherwise the first pile decides.
fn submission(problem: &Problem, method: &str, adds_values: bool) -> String {
    // Octal escapes keep any words text, whatever they hold.
    let literal = |wins: bool| -> String {
        let byte = |byte: u8| {
            if byte.is_ascii_alphanumeric() || byte == b' ' {
                char::from(byte).into()
            } else {
                format!("\\{byte:03o}")
            }
        };
        problem.word(wins).bytes().map(byte).collect()
    };
    with_layout(include_str!("submission.cpp"), problem)
        .replace("@MISERE@", &(problem.ending == Ending::Misere).to_string())
        .replace("@EVERY_PILE@", &(problem.answers == Answers::EveryPile).to_string())
        .replace("@STEP@", if adds_values && is_staircase(problem) { "2" } else { "1" })
        .replace("@ADD@", if adds_values { "^=" } else { "|=" })
        .replace("@METHOD@\n", method)
        .replace("@WIN@", &literal(true))
        .replace("@LOSS@", &literal(false))
}

/// `template` with the statements that read a case, and the way in which cases follow each other.
fn with_layout(template: &str, problem: &Problem) -> String {
    let statement = |field: &Field| match field {
        Field::Pile => "read_game(1);",
        Field::Move => "read_move();",
        Field::MoveCount => "Number move_count = read_move_count();",
        Field::MoveList => "while (move_count--) read_move();",
        Field::PositionCount => "Number game_count = read_game_count();",
        Field::PileList => "while (game_count--) read_game(1);",
        Field::SumList => "while (game_count--) { new_line(); read_game(read_pile_count()); }",
        Field::Sum => {
            "Number pile_count = read_pile_count();\n    new_line();\n    read_game(pile_count);"
        }
        Field::Break => "new_line();",
    };
    let case: String =
        problem.fields.iter().map(|field| format!("    {}\n", statement(field))).collect();
    let repeat = match problem.repeat {
        Repeat::Once | Repeat::List => "ONCE",
        Repeat::Counted => "COUNTED",
        Repeat::UntilEnd => "UNTIL_END",
        Repeat::UntilZero => "UNTIL_ZERO",
    };
    template.replace("@CASE@\n", &case).replace("@REPEAT@", repeat)
}
