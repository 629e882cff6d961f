//! The rows of a survey as text, and the records that let one be resumed and merged.

mod rows;
mod saved;

pub use rows::{Form, Layout, status, write_spaced};
pub use saved::{Record, Written};
