//! The statement of a problem, in LaTeX and as plain text.

use crate::problem::{Answers, Base, Field, Order, Problem, Repeat};
use coingame::{Ending, Game, Moves};
use coingame_report::text::{Block, Text};
use coingame_report::{spans, words};
use std::ops::RangeInclusive;

pub const TITLE: &str = "A Game of Coins";

pub fn latex(problem: &Problem) -> String {
    format!(
        "\\problemname{{{TITLE}}}\n\n{}\n\n\\section*{{Input}}\n\n{}\n\n\\section*{{Output}}\n\n{}\n",
        rules(problem),
        input(problem),
        output(problem)
    )
}

/// For a problem whose words need no escape in LaTeX.
pub fn text(problem: &Problem) -> Text {
    let markup = [
        ("\\begin{itemize}\n", "\n"),
        ("\\end{itemize}", ""),
        ("\\le", "≤"),
        ("\\ldots", "…"),
        ("\\emph", ""),
        ("\\texttt", ""),
        ("\\item ", "\n*"),
    ];
    let all = [rules(problem), input(problem), output(problem)].join("\n\n");
    let all = markup.iter().fold(all, |all, (from, to)| all.replace(from, to));
    let all = all.replace(['$', '{', '}'], "");
    let block = |part: &str| match part.trim().strip_prefix('*') {
        Some(item) => Block::Item(spans![item]),
        None => Block::Paragraph(spans![part.trim().replace('\n', " ")]),
    };
    Text(all.split("\n\n").map(block).collect())
}

fn rules(problem: &Problem) -> String {
    let (table, pile) = if problem.limits.piles > 1 {
        ("several piles of coins", "one pile")
    } else {
        ("a pile of coins", "the pile")
    };
    let named: &[&str] = match problem.fields.iter().filter(|&&field| field == Field::Move).count()
    {
        0 => &[],
        1 => &["k"],
        _ => &["x", "y"],
    };
    let taken = match &problem.moves {
        Base::With([]) => "a number of coins that is among the given \\emph{moves}".into(),
        Base::With(fixed) => {
            let all = fixed.iter().map(u64::to_string).chain(named.iter().map(|&name| name.into()));
            format!(
                "{} coins",
                words::list(&Vec::from_iter(all.map(|amount| format!("${amount}$"))), "or")
            )
        }
        Base::Named(game) => {
            let rule = game.rules_in_words().unwrap_or_default();
            return format!(
                "Two players take turns, starting from {table}.\n{rule}\nA player who cannot move loses.\n\
                 Who wins if both play as well as they can?"
            );
        }
        Base::Any => "any positive number of coins".into(),
        Base::Only(moves) => amount(moves.clone()),
    };
    let end = if problem.ending == Ending::Misere { "wins" } else { "loses" };
    format!(
        "Two players take turns to remove coins from {table}.\nIn a turn, a player takes {taken} from {pile}, and never more than it holds.\n\
         A player who cannot move {end}.\nWho wins if both play as well as they can?"
    )
}

/// What a player takes under `moves`.
fn amount(moves: Moves) -> String {
    let text = moves.to_string();
    Game::new(moves).amount_in_words().unwrap_or_else(|| {
        let (start, items) = match text.strip_prefix("all-but:") {
            Some(excluded) => ("positive and none", excluded),
            None => ("one", &*text),
        };
        let items = items.split(',').map(|item| format!("${}$", item.replace("..", ", \\ldots, ")));
        format!("a number of coins that is {start} of {}", Vec::from_iter(items).join(", "))
    })
}

fn bounded(name: &str, range: &RangeInclusive<u64>) -> String {
    format!("(${} \\le {name} \\le {}$)", range.start(), range.end())
}

fn input(problem: &Problem) -> String {
    let limits = &problem.limits;
    let (pile, piles) = (bounded("n", &limits.pile), bounded("c", &(1..=limits.piles)));
    let mut names = if *limits.moves.end() == 2 { &["x", "y"][..] } else { &["k"] }.iter();
    let mut part = |field: &Field| match field {
        Field::Pile => format!("the number of coins $n$ {pile}"),
        Field::Move => names
            .next()
            .map(|name| format!("${name}$ {}", bounded(name, &limits.amount)))
            .unwrap_or_default(),
        Field::MoveCount => format!("the number of moves $m$ {}", bounded("m", &limits.moves)),
        Field::MoveList => {
            format!("the $m$ moves, each a number $a$ {}", bounded("a", &limits.amount))
        }
        Field::PositionCount => {
            format!("the number of games $g$ {}", bounded("g", &limits.positions))
        }
        Field::PileList => format!("the number of coins $n$ {pile} of each of the $g$ games"),
        Field::SumList => format!(
            "one of the $g$ games, and likewise a line for each other: its number of piles $c$ {piles}, and the number of coins $n$ {pile} of each"
        ),
        Field::Sum => format!(
            "the number of piles $c$ {piles}, and then a line with the number of coins $n$ {pile} of each"
        ),
        Field::Break => String::new(),
    };
    let lines = problem.fields.split(|&field| field == Field::Break);
    let items: String = lines
        .map(|line| {
            format!(
                "\\item a line with {}\n",
                words::list(&Vec::from_iter(line.iter().map(&mut part)), "and")
            )
        })
        .collect();
    let opening = match problem.repeat {
        Repeat::Once | Repeat::List => "The input has:".into(),
        Repeat::Counted => format!(
            "The first line has the number of cases $t$ {}. Each case has:",
            bounded("t", &(1..=limits.cases))
        ),
        Repeat::UntilEnd => {
            format!("The input has from $1$ to ${}$ cases. Each has:", limits.cases)
        }
        Repeat::UntilZero => format!(
            "The input has from $1$ to ${}$ cases, and then a line with $0$. Each case has:",
            limits.cases
        ),
    };
    let promises = [
        (limits.order == Order::Rising, "The moves are given in rising order.".into()),
        (limits.order == Order::Distinct, "The moves are distinct.".into()),
        (limits.one_among_moves, "One of the moves is $1$.".into()),
        (limits.moves_within_pile, "No move is larger than $n$.".into()),
        (
            limits.all_piles < u64::MAX,
            format!("There are at most ${}$ piles in all.", limits.all_piles),
        ),
    ];
    let promises: String = promises
        .into_iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, promise): (_, String)| format!("\n{promise}"))
        .collect();
    format!(
        "{opening}\n\\begin{{itemize}}\n{items}\\end{{itemize}}\nAll numbers are integers.{promises}"
    )
}

fn output(problem: &Problem) -> String {
    let [win, loss] =
        [true, false].map(|wins| format!("\\texttt{{{}}}", escaped(&problem.word(wins))));
    let what = match problem.answers {
        Answers::LineEach => "a line with",
        Answers::Joined => "one line that has for each game, with nothing between them,",
        Answers::EveryPile => {
            "one line that has for each pile of $1$ to $n$ coins, with nothing between them,"
        }
    };
    let each = if problem.limits.cases > 1 { "For each case, print" } else { "Print" };
    format!("{each} {what} {win} if the first player wins, and {loss} if the second does.")
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}
