//! Turns a source file into something that can be run.
//!
//! The drivers are fixed texts. What varies reaches them as arguments, or as names that a parser
//! has found to be nothing but names.

mod java;
mod native;
mod program;
mod rust;
mod scripts;
mod workshop;

pub use program::{Build, Program};
pub use workshop::Order;

use super::process::Supervisor;
use super::source::Source;
use anyhow::Result;
use coingame_judge::Problem;
use coingame_judge::check::{Call, Language};
use workshop::Workshop;

/// The whole program of `source`, or one that makes `call` for each line of its input and writes
/// what it returns to `OUTPUT_PATH`.
pub fn build<'a>(
    source: &'a Source,
    call: Option<&Call>,
    problem: &Problem,
    supervisor: &'a Supervisor,
    order: &'a Order,
) -> Result<Program<'a>> {
    let workshop = Workshop::new(source, supervisor, order)?;
    let program = match source.code.language {
        Language::Python => scripts::python(&workshop, call, problem),
        Language::JavaScript => scripts::javascript(&workshop, call, problem),
        Language::C | Language::Cpp => native::c_family(&workshop, call),
        Language::Rust => rust::build(&workshop, call),
        Language::Java => java::build(&workshop, call),
    }?;
    Ok(Program { is_function: call.is_some(), folder: Some(workshop.empty_folder()?), ..program })
}
