//! Every speed claim, as a ratio of two times from one run. `cargo bench -- NAME` runs some groups.
//!
//! Timing frameworks report each function alone; a claim here is about two, so they are raced.

mod baselines;
mod library;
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
    ("tmp", "", tmp),
];
fn tmp() {
    use coingame::survey::*;
    let f = Family::all_sets(26, None).unwrap();
    race::race(
        "s",
        race::Target::None,
        || baselines::longest_period(26),
        || {
            Survey::default()
                .with_top(1, Rank::Period, 0)
                .run(&f, 0..f.games())
                .unwrap()
                .iter()
                .map(|r| r.cycle().unwrap().period().to_u64().unwrap())
                .max()
                .unwrap()
        },
    );
    let f = Family::all_sets(22, None).unwrap();
    race::ratio(
        "g",
        race::Target::None,
        || 0,
        || {
            Survey::new(coingame::Sequence::Grundy, Default::default(), Default::default())
                .with_top(1, Rank::Period, 0)
                .run(&f, 0..f.games())
                .unwrap()
                .iter()
                .map(|r| r.cycle().unwrap().period().to_u64().unwrap())
                .max()
                .unwrap()
        },
    );
}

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
