//! C, C++ and Rust.

use super::program::Program;
use super::workshop::{Tool, Workshop};
use anyhow::Result;
use coingame_judge::check::Call;
use coingame_judge::source::Language;
use std::ffi::OsString;

/// A bad index ends the run. Other undefined behaviour is only reported, as judges let it pass
/// where the answer is right.
const SANITIZED: [&str; 3] =
    ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=bounds"];

#[derive(Clone, Copy)]
struct Recipe {
    has_sanitizers: bool,
    /// Whether to add the headers and the `using namespace std` that judges put before a lone function. This,
    /// like the newer standard, can break a file that compiles without it.
    has_prelude: bool,
    is_newer: bool,
}

pub fn c_family<'a>(workshop: &Workshop<'a>, call: Option<&'a Call>) -> Result<Program<'a>> {
    let compiler = match workshop.source.code.language {
        Language::C => workshop.find("CC", &["gcc", "clang", "cc"], &["--version"]),
        _ => workshop.find("CXX", &["g++", "clang++", "c++"], &["--version"]),
    }?;
    let has_prelude = call.is_some() && !workshop.source.code.has(&["preproc_include"]);
    let mut recipe = Recipe { has_sanitizers: true, has_prelude, is_newer: false };
    let mut first_objection = None;
    while let Some(objection) = compile(workshop, &compiler, call, recipe)? {
        if recipe.has_sanitizers
            && ["asan", "ubsan", "sanitize"].iter().any(|sign| objection.contains(sign))
        {
            recipe.has_sanitizers = false;
            continue;
        }
        let objection = first_objection.get_or_insert(objection);
        if recipe.is_newer {
            return Err(workshop.refusal(&compiler, objection));
        }
        recipe = Recipe { has_prelude: call.is_some(), is_newer: true, ..recipe };
    }
    let (words, workshop) = (vec![executable(workshop, recipe)], workshop.clone());
    let plain = Recipe { has_sanitizers: false, ..recipe };
    let plain_build = move || match compile(&workshop, &compiler, call, plain)? {
        Some(objection) => Err(workshop.refusal(&compiler, &objection)),
        None => Ok(vec![executable(&workshop, plain)]),
    };
    let plain_build = recipe.has_sanitizers.then(|| Box::new(plain_build) as _);
    Ok(Program { plain_build, can_rehearse: cfg!(unix), ..Program::of(words) })
}

fn executable(workshop: &Workshop, recipe: Recipe) -> OsString {
    workshop.path(if recipe.has_sanitizers { "sanitized.exe" } else { "plain.exe" }).into()
}

fn compile(
    workshop: &Workshop,
    compiler: &Tool,
    call: Option<&Call>,
    recipe: Recipe,
) -> Result<Option<String>> {
    let (extension, standard) = match (workshop.source.code.language, recipe.is_newer) {
        (Language::C, false) => ("c", "-std=gnu11"),
        (Language::C, true) => ("c", "-std=gnu2x"),
        (_, false) => ("cpp", "-std=gnu++17"),
        (_, true) => ("cpp", "-std=gnu++2a"),
    };
    workshop.write("include/bits/stdc++.h", include_str!("../drivers/stdc++.h"))?;
    let solution =
        workshop.write(&format!("solution.{extension}"), &unit(workshop, call, recipe))?;
    let driver =
        workshop.write(&format!("driver.{extension}"), include_str!("../drivers/driver.c"))?;
    let optimisation = if recipe.has_sanitizers { &SANITIZED[..] } else { &["-O2"] };
    let mut arguments: Vec<OsString> =
        [standard, "-w", "-DONLINE_JUDGE"].iter().chain(optimisation).map(Into::into).collect();
    arguments.extend([
        "-iquote".into(),
        workshop.home.clone().into(),
        "-idirafter".into(),
        workshop.path("include").into(),
    ]);
    arguments.extend(call.map(|call| format!("-DCOINGAME_ARITY={}", call.arity()).into()));
    arguments.extend([
        solution.into(),
        driver.into(),
        "-lm".into(),
        "-o".into(),
        executable(workshop, recipe),
    ]);
    workshop.objection(compiler, &arguments)
}

/// The user's text under their own file name, and for a function what lets the driver call it.
fn unit(workshop: &Workshop, call: Option<&Call>, recipe: Recipe) -> String {
    let name: String = workshop.name().bytes().map(|byte| format!("\\{byte:03o}")).collect();
    let (checks, own) = (
        include_str!("../drivers/checked_indices.h"),
        format!("#line 1 \"{name}\"\n{}\n", workshop.source.code.text),
    );
    let Some(call) = call else { return format!("{checks}{own}") };
    let (owners, function) = (&call.signature.owners, &call.signature.name);
    let callee = match owners.last() {
        None if workshop.source.code.language == Language::C => function.clone(),
        Some(class) if !workshop.source.code.has_namespace(class) => {
            format!("(new ::{}())->{function}", owners.join("::"))
        }
        _ => owners.iter().chain([function]).map(|part| format!("::{part}")).collect(),
    };
    let arguments: Vec<_> =
        (0..call.arity()).map(|index| format!("coingame_numbers[{index}]")).collect();
    format!(
        "{checks}{}{}{own}#line 1 \"the call of {function}\"\nCOINGAME_CALL {{ coingame_say({callee}({})); }}\n",
        if recipe.has_prelude { include_str!("../drivers/prelude.h") } else { "" },
        include_str!("../drivers/call.h"),
        arguments.join(", ")
    )
}

pub fn rust<'a>(workshop: &Workshop<'a>) -> Result<Program<'a>> {
    let compiler = workshop.find("RUSTC", &["rustc"], &["--version"])?;
    let (copy, program) =
        (workshop.write("solution.rs", &workshop.source.code.text)?, workshop.path("plain.exe"));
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
