//! The `coingame` command.

fn main() -> std::process::ExitCode {
    coingame_cli::run(std::env::args_os().collect()).into()
}
