//! The one error type of the crate.

/// Why a question got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or the question does not fit the game or the method.
    Input,
    /// A fixed limit was passed: the digits of a pile, the size of a move, the depth of recursion.
    TooLarge,
    /// The work needs more memory than [`Limits`](crate::Limits) allows.
    Memory,
    /// The work needs more steps than [`Limits`](crate::Limits) allows.
    Budget,
    /// The sequence has no cycle, or none is known.
    NoCycle,
    /// A game given through [`Rules`](crate::textbook::Rules) can return to an earlier position.
    Loop,
    /// The progress callback asked to stop.
    Cancelled,
}

/// A failure, with a message for people that names the cause and, for bad input, the remedy.
///
/// Programs should match on [`kind`](Self::kind): the wording may improve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The result of every fallible call in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message }
    }

    #[cold]
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// An input error about `text`, which is shown shortened and with control characters escaped.
    #[cold]
    pub(crate) fn about(text: &str, complaint: &str) -> Self {
        Self::input(format!("{} {complaint}", quoted(text)))
    }

    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// `text` in backticks, safe to show on a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown = String::from("`");
    for (index, letter) in text.chars().enumerate() {
        match letter {
            _ if index == SHOWN => return shown + "...`",
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown + "`"
}
