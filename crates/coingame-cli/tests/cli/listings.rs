//! The lesson's programs in `solutions/` pass `check`, as far as each method reaches, and so do
//! the page's starters once they are filled in.

use crate::shell::{Shell, assert_has, finish, lacks};
use coingame_judge::{catalogue, check::Dialect};
use std::path::Path;

const READS_A_CASE: &str = "{
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let case: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    first_wins(case[0], case[1], case[2])
}";

#[test]
fn every_listing_is_right() {
    if lacks("python3 g++ javac node") {
        return;
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../solutions");
    let languages =
        [("cpp", "cpp"), ("java", "java"), ("javascript", "js"), ("python", "py"), ("rust", "rs")];
    for (method, most) in [("recursive", 16), ("memo", 500), ("table", 10_000), ("window", 10_000)]
    {
        for (language, extension) in languages {
            let shell = Shell::new();
            let mut command =
                shell.command(&format!("check --cases 100 --timeout 60 --max-pile {most}"));
            let mut path = root.join(format!("{language}/{method}.{extension}"));
            // Of Rust, `check` takes only programs that read their input.
            if language == "rust" {
                let listing = std::fs::read_to_string(&path).unwrap();
                path = shell.path("listing.rs");
                std::fs::write(&path, listing.replace("first_wins(5, 3, 4)", READS_A_CASE))
                    .unwrap();
            }
            command.arg(path);
            assert_has(&finish(command, "").ok(), &["Passed all 100"]);
        }
    }
}

#[test]
fn the_manual_shows_the_listings_as_they_are() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |path: &str| std::fs::read_to_string(root.join(path)).unwrap();
    for method in ["recursive", "memo", "table", "window"] {
        assert!(read("docs/lesson.md").contains(&read(&format!("solutions/python/{method}.py"))));
    }
}

/// With a plain search in place of its placeholder, a starter is a right solution.
#[test]
fn the_starter_of_every_problem_reads_and_prints_as_its_statement_says() {
    if lacks("python3 node") {
        return;
    }
    for problem in catalogue::all() {
        let rule = match &*problem.name {
            "plain" | "interview" | "gfg" => "grundy(n, [1, x, y]) > 0",
            "mcoins" => "grundy(n, [1, K, L]) > 0",
            "cf-1194d" => "grundy(n, [1, 2, k]) > 0",
            "cses-stick" | "atcoder-stones" | "bachet" => "grundy(n, s) > 0",
            "hackerrank-stones" => "grundy(n, [2, 3, 5]) > 0",
            "s-nim" => "xor(a, s) > 0",
            "cses-nim2" => "xor(a, [1, 2, 3]) > 0",
            // These are read as one of the others is.
            _ => continue,
        };
        for (dialect, name, helpers) in
            [(Dialect::PYTHON, "a.py", PYTHON_HELPERS), (Dialect::JAVASCRIPT, "a.js", JS_HELPERS)]
        {
            let starter = dialect.starter(&problem);
            // A file with no reader is a function, which the helpers must not be taken for.
            let function = match (starter.contains("read()"), name) {
                (true, _) => "main",
                _ if starter.contains("findWinner") => "findWinner",
                (false, "a.py") => "first_wins",
                (false, _) => "firstWins",
            };
            let placeholders = ["len(a) > 2", "a.length > 2", "n > 2"];
            let placeholder = placeholders.iter().find(|it| starter.contains(**it)).unwrap();
            let shell = Shell::new();
            std::fs::write(
                shell.path(name),
                helpers.to_owned() + &starter.replace(placeholder, rule),
            )
            .unwrap();
            let line = format!(
                "check {name} --function {function} --problem {} --max-pile 30 --cases 8 --timeout 60",
                problem.name
            );
            assert_has(&finish(shell.command(&line), "").ok(), &["Passed all"]);
        }
    }
}

/// An input has up to 200,000 cases, so the table of each set of moves is kept.
const PYTHON_HELPERS: &str = "
tables = {}
def grundy(pile, moves):
    values = tables.setdefault(tuple(moves), [])
    for here in range(len(values), pile + 1):
        options = {values[here - m] for m in moves if m <= here}
        values.append(min(set(range(len(options) + 1)) - options))
    return values[pile]
def xor(piles, moves):
    total = 0
    for pile in piles: total ^= grundy(pile, moves)
    return total
";
const JS_HELPERS: &str = "
function grundy(pile, moves) {
  const values = [];
  for (let here = 0; here <= pile; here++) {
    let mex = 0;
    while (moves.some((m) => m <= here && values[here - m] === mex)) mex++;
    values.push(mex);
  }
  return values[pile];
}
function xor(piles, moves) { return piles.reduce((total, pile) => total ^ grundy(pile, moves), 0); }
";
