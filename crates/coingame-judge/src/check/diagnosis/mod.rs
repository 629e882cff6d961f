//! Says what is wrong, and never what is not.
//!
//! A *mistake* is a cause. It is named only if it explains every run, after runs that were chosen
//! to tell it from its rivals. A *hint* states what was seen, and at most lists what could do that.

mod circumstances;
mod hints;
mod inquiry;
mod mistake;
mod models;
mod pitfalls;
mod probes;

pub(super) use hints::Hint;
pub(super) use inquiry::{Diagnosis, Inquiry};
pub(super) use mistake::Mistake;
pub use pitfalls::{Pitfall, pitfalls};
pub(super) use probes::Probe;
