//! The `coingame` command: read, ask the library, print.

mod check;
mod cli;
mod commands;
mod failure;
mod input;
mod judge;
mod options;
mod output;
mod plot;
mod progress;
mod survey;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    let result = cli::parse().run();
    progress::clear();
    result.map_or_else(|error| failure::report(&error), |()| ExitCode::SUCCESS)
}
