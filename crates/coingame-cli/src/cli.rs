//! The list of commands. Each keeps its own arguments beside its code.

use crate::commands::{compare, count, explain, generate, period, play, quiz, row, solve, table};
use crate::{check, judge, output, plot, survey};
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use std::ffi::OsString;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  coingame 5 3 4                          5 coins, take 1, 3 or 4: who wins, and how?
  coingame 10^100 --moves 2,5,7           any pile, any set of moves
  coingame explain 8 --moves 1..3         the reason, as a proof
  coingame period --moves 1,6,9           the rule for all piles
  coingame judge cases.txt                a line of output for each n, x, y
  coingame check -- python3 solution.py   find an input that your program gets wrong

Exit codes: 0 answered, 1 a failed check or a file error, 2 bad input, 3 past a limit.";

/// An exact solver for the coin game: two players take 1, X or Y coins from a pile of N, and
/// whoever takes the last coin wins. It solves every other subtraction game too.
#[derive(Parser)]
#[command(
    name = "coingame",
    version,
    override_usage = "coingame N X Y\n       coingame PILE... --moves SET\n       coingame <COMMAND>",
    after_help = EXAMPLES,
    max_term_width = 100
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// The winner and the winning moves (the default command)
    Solve(solve::Args),
    /// Why a position wins or loses, as a proof that you can check
    Explain(explain::Args),
    /// A row for each pile, or only the losing piles
    Table(table::Args),
    /// How many piles lose and win
    Count(count::Args),
    /// The proved cycle, and the rule in words
    Period(period::Args),
    /// Play against the perfect player
    Play(play::Args),
    /// Practice questions, each answer explained
    Quiz(quiz::Args),
    /// Every method on one position, measured
    Compare(compare::Args),
    /// Take a coin from either end of a row; the larger total wins
    Row(row::Args),
    /// Turn a judge's input into its exact output
    Judge(judge::Args),
    /// Find a small input that your program gets wrong
    Check(check::Args),
    /// Write test data with answers
    Gen(generate::Args),
    /// The cycles of a whole family of games
    Survey(survey::Args),
    /// Join the shards of a survey
    Merge(survey::merge::Args),
    /// Draw outcomes or Grundy values as PNG or SVG
    Plot(plot::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(coingame completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

/// Reads the command line, on which `solve` may be left out.
pub fn parse() -> Command {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let is_digits = |word: &OsString| word.as_encoded_bytes().iter().all(u8::is_ascii_digit);
    // In `five 3 4` the word is a bad number rather than a bad command.
    let is_position = |first: &str| {
        arguments.len() == 4
            && arguments[2..].iter().all(is_digits)
            && !Command::has_subcommand(first)
    };
    if let Some(first) = arguments.get(1).map(|first| first.to_string_lossy())
        && (!first.starts_with(char::is_alphabetic) || is_position(&first))
        && !matches!(&*first, "-h" | "--help" | "-V" | "--version")
    {
        arguments.insert(1, "solve".into());
    }
    Cli::parse_from(arguments).command
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Table(args) => table::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Period(args) => period::run(&args),
            Self::Play(args) => play::run(&args),
            Self::Quiz(args) => quiz::run(&args),
            Self::Compare(args) => compare::run(&args),
            Self::Row(args) => row::run(&args),
            Self::Judge(args) => judge::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Gen(args) => generate::run(&args),
            Self::Survey(args) => survey::run(&args),
            Self::Merge(args) => survey::merge::run(&args),
            Self::Plot(args) => plot::run(&args),
            Self::Completions { shell } => {
                // The generator panics on a failed write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "coingame", &mut script);
                output::stream(|out| Ok(out.write_all(&script)?))
            }
        }
    }
}
