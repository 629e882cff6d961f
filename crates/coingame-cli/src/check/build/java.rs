//! Java.

use super::program::Program;
use super::workshop::Workshop;
use anyhow::Result;
use coingame_judge::check::Call;
use std::ffi::OsString;
use std::path::Path;

/// They start the runtime sooner, and change no result.
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"];
/// The largest stack that Java takes.
const MOST_STACK: u64 = 1 << 30;

pub fn build<'a>(workshop: &Workshop<'a>, call: Option<&Call>) -> Result<Program<'a>> {
    let (javac, unit) = (
        workshop.find("JAVAC", &["javac"], &["-J-XX:TieredStopAtLevel=1", "-version"])?,
        workshop.source.code.java_unit(),
    );
    // Judges import this for a lone method. It shares a line, so that line numbers hold.
    let (before, after) = workshop.source.code.text.split_at(unit.after_package);
    let file = format!("{}.java", unit.public_class.as_deref().unwrap_or("Solution"));
    let copy = workshop
        .write(&format!("source/{file}"), &format!("{before}import java.util.*; {after}"))?;
    let driver =
        workshop.write("CoingameDriver.java", include_str!("../drivers/CoingameDriver.java"))?;
    let classes = workshop.path("classes");
    let flags = [
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-proc:none",
        "-nowarn",
        "-encoding",
        "UTF-8",
        "-d",
    ]
    .map(OsString::from);
    workshop.compile(
        &javac,
        &[&flags[..], &[classes.clone().into(), copy.clone().into(), driver.into()]].concat(),
        &copy,
    )?;

    // The runtime beside the compiler. A relative path would not hold where the program runs.
    let java = Path::new(&javac.words[0]).with_file_name("java");
    let java = if java.parent() == Some("".as_ref()) { java } else { std::path::absolute(java)? };
    let (owners, method) = call
        .map_or((&unit.main_class, "main"), |call| (&call.signature.owners, &call.signature.name));
    let mut words: Vec<OsString> =
        vec![java.into(), "-DONLINE_JUDGE=true".into(), "-cp".into(), classes.into()];
    words.extend(QUICK_START.map(OsString::from));
    let kind = |(_, is_list): (_, bool)| if is_list { 'L' } else { 'N' };
    let kinds = call.map_or("-".into(), |call| String::from_iter(call.parameters().map(kind)));
    words.extend(
        [
            "CoingameDriver".into(),
            format!("{}{}", unit.package, owners.join("$")),
            method.into(),
            kinds,
        ]
        .map(OsString::from),
    );
    let stack_flag: fn(u64) -> String = |bytes| format!("-Xss{}", bytes.clamp(1 << 18, MOST_STACK));
    let renamed = Some((format!("({file}:"), format!("({}:", workshop.name())));
    Ok(Program { stack_flag: Some(stack_flag), renamed, can_rehearse: true, ..Program::of(words) })
}
