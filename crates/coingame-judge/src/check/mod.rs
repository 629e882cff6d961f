//! Finds a small input that somebody's program gets wrong, and names the mistake.
//!
//! A [`Check`] runs nothing and reads no clock. It offers an input, and is given the run's result:
//!
//! ```
//! use coingame_judge::check::{Check, End, Run};
//! use coingame_judge::{Suite, catalogue};
//! use std::time::Duration;
//!
//! let suite = Suite::new(catalogue::named("plain")?, 1, 20);
//! let mut check = Check::new(suite, Duration::from_secs(2), Default::default());
//! while check.offer()?.is_some() {
//!     let (output, errors) = ("A".into(), String::new());
//!     check.record(Run { end: End::Finished, output, errors, time: Duration::ZERO });
//! }
//! assert!(!check.report().passed());
//! # Ok::<(), coingame_judge::Error>(())
//! ```

mod machine;
mod mistakes;
mod report;
mod shrink;
mod trial;

pub use machine::Check;
pub use report::Report;
pub use trial::{End, Exam, Run};
