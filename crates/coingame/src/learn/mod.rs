//! Reasons, games against the perfect player, and practice questions, all as data.

mod explain;
mod guess;
mod pattern;
mod play;
mod quiz;
mod remoteness;
mod spoilers;

pub use explain::{Explanation, Reply};
pub use guess::Guess;
pub use pattern::Pattern;
pub use play::{Blunder, Match};
pub use quiz::{Question, Quiz};
