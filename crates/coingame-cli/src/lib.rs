//! The `coingame` command. It owns arguments, files, processes, threads and the terminal; the
//! answers and their words come from the crates below it.
//!
//! This library is internal to the project, and may change in any release.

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

pub use picture::png;

/// Runs a command line, the program's name included, and gives its exit code.
pub fn run(arguments: Vec<std::ffi::OsString>) -> u8 {
    let (command, remedies) = cli::parse(arguments);
    let result = command.run();
    progress::clear();
    result.map_or_else(|error| failure::report(&error, &remedies), |()| 0)
}
