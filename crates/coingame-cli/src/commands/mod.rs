//! The commands that fit one file each.

pub mod compare;
pub mod count;
pub mod explain;
pub mod generate;
pub mod guess;
pub mod judge;
pub mod period;
pub mod play;
pub mod plot;
pub mod problem;
pub mod quiz;
pub mod row;
pub mod solve;
pub mod table;
