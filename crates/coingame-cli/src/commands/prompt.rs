//! Questions to the person at the keyboard.

use crate::output;
use anyhow::{Context, Result};
use std::io::{self, BufRead, IsTerminal, Read};

/// The next line in lower case, or `None` at the end of input or for `quit`.
pub fn ask(question: &str) -> Result<Option<String>> {
    output::ask(question)?;
    let mut line = Vec::new();
    io::stdin()
        .lock()
        .take(1 << 20)
        .read_until(b'\n', &mut line)
        .context("cannot read standard input")?;
    let answer = String::from_utf8_lossy(&line).trim().to_lowercase();
    // A terminal echoes what was typed. For piped answers this keeps the transcript readable.
    if line.is_empty() || !io::stdin().is_terminal() {
        output::say(crate::input::printable(&answer, 60))?;
    }
    Ok((!line.is_empty() && !matches!(&*answer, "q" | "quit" | "exit")).then_some(answer))
}

/// Says why an answer was not taken.
pub fn object(error: &dyn std::fmt::Display) -> Result<()> {
    output::say(format!("Try again: {error}."))
}
