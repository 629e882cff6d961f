//! From an error to its message and its exit code.

use coingame::ErrorKind;
use std::io::{self, Write};
use std::{fmt, process::ExitCode};

/// A failure that the command itself finds. Any other error is a file's, and has exit code 1.
#[derive(Debug)]
pub enum Failure {
    Input(String),
    Limit(String),
    /// `check` found a fault and has printed it.
    Fault,
    Signal(u8),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(message) | Self::Limit(message) => f.write_str(message),
            Self::Fault => f.write_str("the check found a fault"),
            Self::Signal(_) => f.write_str("interrupted"),
        }
    }
}

impl std::error::Error for Failure {}

/// An error for bad input, formatted as by `format!`.
macro_rules! bad_input {
    ($($message:tt)*) => {
        anyhow::Error::new($crate::failure::Failure::Input(format!($($message)*)))
    };
}
pub(crate) use bad_input;

pub fn report(error: &anyhow::Error) -> ExitCode {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let kind = error.downcast_ref::<coingame::Error>().map(coingame::Error::kind);
    let (code, hint) = match (error.downcast_ref(), kind) {
        (Some(Failure::Fault), _) => return ExitCode::FAILURE,
        (Some(Failure::Signal(signal)), _) => return ExitCode::from(128 + signal),
        (Some(Failure::Input(_)), _) | (_, Some(ErrorKind::Input)) => (2, None),
        (_, Some(ErrorKind::Memory)) => (3, Some(memory_hint())),
        (_, Some(ErrorKind::Budget)) => {
            (3, Some("raise --budget, or leave --method at auto".into()))
        }
        (Some(Failure::Limit(_)), _) | (_, Some(_)) => (3, None),
        (None, None) => (1, None),
    };
    let red = anstyle::AnsiColor::Red.on_default().bold();
    let hint = hint.map(|hint| format!("hint: {hint}\n")).unwrap_or_default();
    // If standard error is closed too, the exit code is all that can be said.
    let _ = write!(anstream::stderr(), "{red}error:{red:#} {error:#}\n{hint}");
    ExitCode::from(code)
}

fn memory_hint() -> String {
    let ulimit = if crate::options::address_space().is_some() { " (and ulimit -v)" } else { "" };
    format!("raise --max-memory{ulimit}, ask about a smaller pile, or leave --method at auto")
}
