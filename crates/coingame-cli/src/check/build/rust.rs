//! Rust.

use super::program::Program;
use super::workshop::Workshop;
use anyhow::Result;
use coingame_judge::check::{Call, Parameter};
use coingame_judge::source::Code;
use std::ffi::OsString;

pub fn build<'a>(workshop: &Workshop<'a>, call: Option<&Call>) -> Result<Program<'a>> {
    let (compiler, code) =
        (workshop.find("RUSTC", &["rustc"], &["--version"])?, &workshop.source.code);
    let text = call.map_or(code.text.clone(), |call| with_driver(code, call));
    let (copy, program) = (workshop.write("solution.rs", &text)?, workshop.path("plain.exe"));
    let arguments: [OsString; 6] = [
        "--edition=2021".into(),
        "-O".into(),
        "-Awarnings".into(),
        copy.clone().into(),
        "-o".into(),
        program.clone().into(),
    ];
    workshop.compile(&compiler, &arguments, &copy)?;
    Ok(Program {
        renamed: Some((copy.display().to_string(), workshop.name())),
        ..Program::of(vec![program.into()])
    })
}

/// The user's text on its own lines, and after it a `main` that makes the `call`. A `main` of theirs gets another name.
fn with_driver(code: &Code, call: &Call) -> String {
    let signature = &call.signature;
    let argument = |(parameter, is_list): (&Parameter, bool)| {
        let borrow =
            ["&mut", "&"].into_iter().find(|borrow| parameter.declaration.starts_with(borrow));
        format!(
            "{} coingame_driver::{}(&mut words)",
            borrow.unwrap_or(""),
            if is_list { "list" } else { "number" }
        )
    };
    let undeclared = signature.owners.iter().filter(|owner| !code.declares(owner));
    let callee =
        signature.expression.clone().unwrap_or_else(|| signature.full_name().replace('.', "::"));
    format!(
        "{}\n{}{}",
        code.text.replace("fn main(", "fn coingame_demonstration("),
        String::from_iter(undeclared.map(|owner| format!("struct {owner};\n"))),
        include_str!("../drivers/driver.rs.txt").replace(
            "@CALL@",
            &format!("{callee}({})", Vec::from_iter(call.parameters().map(argument)).join(", "))
        )
    )
}
