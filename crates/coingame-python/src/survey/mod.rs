//! Surveys. The rows stay here, and become Python's objects only when one is asked for.

mod games;
mod rows;

pub use games::Games;
pub use rows::Rows;
