//! The `coingame` command. It owns arguments, files, processes, threads and the terminal; the
//! answers and their words come from the crates below it.

mod check;
mod cli;
mod commands;
mod failure;
mod file_set;
mod files;
mod options;
mod output;
mod picture;
mod progress;
mod prompt;
mod remedies;
mod signals;
mod survey;
mod system;

use std::process::ExitCode;

fn main() -> ExitCode {
    let (command, remedies) = cli::parse();
    let result = command.run();
    progress::clear();
    result.map_or_else(|error| failure::report(&error, &remedies), |()| ExitCode::SUCCESS)
}
