//! C and C++.

use super::program::Program;
use super::workshop::{Tool, Workshop};
use anyhow::Result;
use coingame_judge::check::{Call, Language, Parameter};
use std::ffi::OsString;

/// A bad index ends the run. Other undefined behaviour is only reported, as judges let it pass
/// where the answer is right.
const SANITIZED: [&str; 4] =
    ["-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=bounds"];

#[derive(Clone, Copy)]
struct Recipe {
    has_sanitizers: bool,
    /// Whether to add the headers and the `using namespace std` that judges put before a lone function. This,
    /// like the newer standard, can break a file that compiles without it.
    has_prelude: bool,
    is_newer: bool,
}

pub fn c_family<'a>(workshop: &Workshop<'a>, call: Option<&Call>) -> Result<Program<'a>> {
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
    let program = Program { can_rehearse: cfg!(unix), ..Program::default() };
    let built = executable(workshop, recipe);
    if !recipe.has_sanitizers {
        return Ok(Program { words: vec![built], ..program });
    }
    let (workshop, call, plain) =
        (workshop.clone(), call.cloned(), Recipe { has_sanitizers: false, ..recipe });
    let plain_build = move || match compile(&workshop, &compiler, call.as_ref(), plain)? {
        Some(objection) => Err(workshop.refusal(&compiler, &objection)),
        None => Ok(vec![executable(&workshop, plain)]),
    };
    Ok(Program { sanitized: Some(built), plain_build: Some(Box::new(plain_build)), ..program })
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
        concat!(include_str!("../drivers/argument.h"), include_str!("../drivers/driver.c"));
    let driver = workshop.write(&format!("driver.{extension}"), driver)?;
    let optimisation = if recipe.has_sanitizers { &SANITIZED[..] } else { &["-O2"] };
    let mut arguments: Vec<OsString> =
        [standard, "-w", "-DONLINE_JUDGE"].iter().chain(optimisation).map(Into::into).collect();
    arguments.extend([
        "-iquote".into(),
        workshop.home.clone().into(),
        "-idirafter".into(),
        workshop.path("include").into(),
    ]);
    arguments
        .extend(call.map(|call| format!("-DCOINGAME_ARITY={}", call.parameters().count()).into()));
    // Only its debug mode makes libstdc++ check the indices of a vector of bits. That is too slow to be always on.
    let has_bits = workshop.source.code.text.replace(' ', "").contains("vector<bool>");
    arguments.extend((has_bits && recipe.has_sanitizers).then(|| "-D_GLIBCXX_DEBUG".into()));
    let stack = workshop.order.stack.filter(|_| cfg!(windows));
    arguments.extend(stack.map(|bytes| format!("-Wl,--stack,{bytes}").into()));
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
    let argument = |(index, (parameter, is_list)): (usize, (&Parameter, bool))| match workshop
        .source
        .code
        .language
    {
        _ if !is_list => format!("coingame_arguments[{index}].numbers[0]"),
        Language::C
            if ["long", "64", "ll "].iter().any(|wide| parameter.declaration.contains(wide)) =>
        {
            format!("(void*)coingame_arguments[{index}].numbers")
        }
        Language::C => format!("(void*)coingame_arguments[{index}].narrow"),
        _ => format!("coingame_list{{coingame_arguments[{index}]}}"),
    };
    let arguments = Vec::from_iter(call.parameters().enumerate().map(argument));
    format!(
        "{checks}{}{}{}{own}#line 1 \"the call of {function}\"\nCOINGAME_CALL {{ coingame_say({callee}({})); }}\n",
        if recipe.has_prelude { include_str!("../drivers/prelude.h") } else { "" },
        include_str!("../drivers/argument.h"),
        include_str!("../drivers/call.h"),
        arguments.join(", ")
    )
}
