//! The parts of a Kattis problem package besides its data: what setters' tools expect beside it.

mod programs;

use crate::{problem::Problem, statement};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Each file by its path in the package. `has_loss` tells whether the first player loses in any test.
///
/// There is no accepted submission where no short program reaches the limits.
pub fn files(problem: &Problem, has_loss: bool) -> Vec<(&'static str, String)> {
    let statement = statement::latex(problem);
    let about = format!(
        "name: {}\nuuid: {}\nvalidator_flags: case_sensitive\n",
        statement::TITLE,
        uuid(&statement)
    );
    let accepted = programs::accepted(problem).map(|source| (ACCEPTED, source));
    let others = [
        ("problem.yaml", about),
        ("problem_statement/problem.en.tex", statement),
        ("input_validators/validate.cpp", programs::validator(problem)),
        ("submissions/wrong_answer/constant.cpp", programs::constant(problem, has_loss)),
    ];
    others.into_iter().chain(accepted).collect()
}

pub const ACCEPTED: &str = "submissions/accepted/solution.cpp";

/// A UUID of version 8, which is the one for identifiers that are made in a way of one's own.
fn uuid(text: &str) -> String {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, text).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    };
    let digits = half(0) + &half(1);
    format!(
        "{}-{}-8{}-8{}-{}",
        &digits[..8],
        &digits[8..12],
        &digits[13..16],
        &digits[17..20],
        &digits[20..]
    )
}
