//! What every answer can do.

use crate::text::Text;

/// An answer, for people and for programs.
pub trait Answer {
    /// Its keys are released, so they may be added to and never changed.
    type Json: serde::Serialize;

    fn text(&self) -> Text;
    fn json(&self) -> Self::Json;
}
