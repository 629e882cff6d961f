//! Arguments that several commands share, and the library's values that they stand for.

mod format;
mod game;
mod limits;
mod problem;
pub mod values;

pub use format::Format;
pub use game::{MOVES_HELP, Position, Range, Rules, ending, game, game_help, sequence};
pub use limits::{Bounds, Work, default_limits};
pub use problem::{ProblemArgs, SuiteArgs};
