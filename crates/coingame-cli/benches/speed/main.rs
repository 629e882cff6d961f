//! Every speed claim, as a ratio of two times from one run. `cargo bench -- NAME` runs some groups.
//!
//! Timing frameworks report each function alone; a claim here is about two, so they are raced.

mod baselines;
mod command;
mod library;
#[path = "../../tests/programs/mod.rs"]
mod programs;
mod race;

const GROUPS: &[(&str, &str, fn())] = &[
    ("query", "one answer of the coin game", library::query),
    ("outcomes", "2^28 piles: byte table / sieve", library::outcomes),
    ("other", "2^28 piles of other sets: byte table / sieve", library::other_sets),
    ("random", "2^28 piles of seeded sets: byte table / sieve", library::random_sets),
    ("grundy", "2^26 values: mex loop / sieve", library::grundy),
    ("cycle", "byte table over one period / proved cycle", library::cycle),
    ("squares", "byte sieve or mex loop / sieve", library::squares),
    ("crossovers", "auto / the best method", library::crossovers),
    ("scaling", "ten times the work", library::scaling),
    ("judge", "coingame judge on long lists", command::judge),
    ("problems", "coingame judge / a plain solution, at the largest limits", command::problems),
    ("survey", "coingame survey --all-sets 26 --top 1", command::survey),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let wanted: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    for (name, title, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("{name}: {title}");
            run();
        }
    }
}
