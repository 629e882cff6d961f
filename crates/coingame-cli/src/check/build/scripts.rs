//! Python and JavaScript.

use super::program::Program;
use super::workshop::{Tool, Workshop};
use anyhow::Result;
use coingame_judge::Problem;
use coingame_judge::check::Call;
use std::ffi::OsString;

pub fn python<'a>(
    workshop: &Workshop<'a>,
    call: Option<&Call>,
    problem: &Problem,
) -> Result<Program<'a>> {
    // The interpreter prints its own path, so that each run skips any wrapper script, such as pyenv's.
    // It writes that as UTF-8, where `print` would use the code page of Windows.
    let trial = [
        "-c",
        "import sys; assert sys.version_info >= (3, 7); sys.stdout.buffer.write(sys.executable.encode())",
    ];
    let python = Tool {
        words: vec![workshop.find("PYTHON", &["python3", "py -3", "python"], &trial)?.said.into()],
        said: String::new(),
    };
    let driver = workshop.write("coingame_driver.py", include_str!("../drivers/driver.py"))?;
    let copy = workshop.write("solution.txt", &workshop.source.code.text)?;
    let mut arguments: Vec<OsString> = vec![
        driver.into(),
        copy.clone().into(),
        workshop.name().into(),
        workshop.home.clone().into(),
    ];
    workshop.compile(&python, &[&arguments[..], &["--compile".into()]].concat(), &copy)?;
    workshop.write("solution.txt", &workshop.source.code.script(call, problem))?;
    arguments.extend(call.map(|call| call.signature.full_name().into()));
    // The size is passed as an `-X` option, since only Python's own options can come before the script.
    let stack_flag: fn(u64) -> String = |bytes| format!("-Xcoingame_stack={bytes}");
    Ok(Program {
        stack_flag: Some(stack_flag),
        can_rehearse: cfg!(unix),
        ..Program::of([python.words, arguments].concat())
    })
}

pub fn javascript<'a>(
    workshop: &Workshop<'a>,
    call: Option<&Call>,
    problem: &Problem,
) -> Result<Program<'a>> {
    let node = workshop.find("NODE", &["node", "nodejs"], &["-p", "process.execPath"])?;
    let name = if workshop.source.code.is_module() { "solution.mjs" } else { "solution.cjs" };
    let copy = workshop.write(name, &workshop.source.code.text)?;
    workshop.compile(&node, &["--check".as_ref(), copy.as_os_str()], &copy)?;
    let mut words: Vec<OsString> = vec![node.said.into()];
    if call.is_some() {
        workshop.write(name, &workshop.source.code.script(call, problem))?;
        words.extend([
            "--require".into(),
            workshop.write("driver.cjs", include_str!("../drivers/driver.cjs"))?.into(),
        ]);
    }
    words.push(copy.clone().into());
    // In KiB, and short of the real stack, so that an overflow is an error and no crash.
    let stack_flag: fn(u64) -> String =
        |bytes| format!("--stack-size={}", (bytes / 1024 / 8 * 7).min(i32::MAX as u64 / 1024));
    Ok(Program {
        stack_flag: Some(stack_flag),
        renamed: Some((copy.display().to_string(), workshop.name())),
        can_rehearse: call.is_some(),
        ..Program::of(words)
    })
}
