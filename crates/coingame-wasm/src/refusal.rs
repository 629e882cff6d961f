//! The engine's message, and where the page shows it.

use coingame::{Error, ErrorKind};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    /// The field at fault, if it is one alone.
    field: Option<&'static str>,
    message: String,
    /// A limit on work or memory was met, so a smaller position may be answered.
    is_limit: bool,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        // The engine's own message counts the steps of a method, and the page offers no choice of those.
        let excess = match error.kind() {
            ErrorKind::Budget => "work",
            ErrorKind::Memory => "memory",
            _ => return Self { field: None, message: error.to_string(), is_limit: false },
        };
        let message = format!("this needs more {excess} than the page allows; use smaller numbers");
        Self { field: None, message, is_limit: true }
    }
}

impl From<coingame_judge::Error> for Refusal {
    fn from(error: coingame_judge::Error) -> Self {
        match error {
            coingame_judge::Error::Refused { error, .. } => error.into(),
            other => Error::input(other.to_string()).into(),
        }
    }
}

pub trait InField<T> {
    fn in_field(self, field: &'static str) -> Result<T, Refusal>;
}

impl<T, E: Into<Refusal>> InField<T> for Result<T, E> {
    fn in_field(self, field: &'static str) -> Result<T, Refusal> {
        self.map_err(|error| Refusal { field: Some(field), ..error.into() })
    }
}
