//! The `coingame` command.
fn main() {}
