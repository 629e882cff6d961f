//! An answer's text, for `print` and for a notebook.

use coingame_report::text::{Pointer, Text, Voice};
use pyo3::IntoPyObject;

#[derive(IntoPyObject)]
pub struct Shown(String, String);

struct Python;

impl Voice for Python {
    fn strong(&self, text: &str) -> String {
        text.into()
    }

    fn pointer(&self, pointer: Pointer) -> &str {
        match pointer {
            Pointer::AllMoves => ".winning_moves",
            Pointer::ValueTable => "Game.grundy()",
            Pointer::Period => "Game.period()",
            Pointer::Budget => "budget=",
            Pointer::Memory => "max_memory=",
            Pointer::Stack => "a higher sys.setrecursionlimit()",
            Pointer::PilesFromOne => "min_pile=1",
            Pointer::Timeout => "a longer timeout=",
        }
    }
}

impl From<Text> for Shown {
    fn from(text: Text) -> Self {
        Self(text.lay_out(&Python), text.html(&Python))
    }
}
