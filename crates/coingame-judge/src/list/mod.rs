//! People's own lists of cases: plain numbers, labels, or a spreadsheet's export.
//!
//! Order matters, so labels and headers are obeyed, and what could be read in two ways is refused.

mod cases;
mod line;
mod piles;

pub(crate) use cases::read as read_cases;
pub(crate) use piles::read as read_piles;
