//! Text files as people and spreadsheets save them.
//!
//! ```text
//! bytes -> text (lines) -> document (title, header, comments) -> lines or rows -> cell (numbers)
//! ```

pub(crate) mod cell;
pub(crate) mod digits;
pub(crate) mod document;
pub(crate) mod header;
pub(crate) mod labels;
pub mod lists;
pub mod position;
mod sheet;
mod text;
mod totals;
pub(crate) mod words;

pub use text::Text;
