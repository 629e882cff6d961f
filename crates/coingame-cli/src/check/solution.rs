//! Turns a file that holds only `findWinner(n, x, y)` into a program.
//!
//! The drivers are fixed texts. What varies reaches them as arguments, never as source code.

use super::process::Supervisor;
use crate::failure::bad_input;
use crate::{files, options};
use anyhow::{Context, Result};
use coingame::internal::printable;
use coingame_judge::Problem;
use coingame_judge::check::End;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// Builds in `folder`, and returns the command that runs the result.
pub fn build(
    file: &Path,
    problem: &Problem,
    folder: &Path,
    supervisor: &Supervisor,
) -> Result<Vec<OsString>> {
    if !problem.is_coin_game() {
        return Err(bad_input!(
            "--solution calls findWinner(n, x, y), which fits plain, interview and gfg; for other problems give a whole program after --"
        ));
    }
    let source = read(file)?;
    let builder = Builder { file, folder, supervisor };
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut command = match &*extension {
        "py" => builder.python(&source),
        "cpp" | "cc" | "cxx" | "c++" | "hpp" | "h" => builder.cpp(&source),
        "java" => builder.java(&source),
        _ => Err(bad_input!(
            "the language of {} is not known; use a .py, .cpp or .java file, or give a whole program after --",
            file.display()
        )),
    }?;
    command.push(u8::from(problem.counts_its_cases()).to_string().into());
    command.extend(problem.words.iter().map(|word| word.to_string().into()));
    Ok(command)
}

/// The source as UTF-8 with line feeds, which every compiler reads.
fn read(file: &Path) -> Result<String> {
    let source = files::open(Some(file), "the source", &options::default_limits())?.read_all()?;
    if !source.contains("findWinner") {
        return Err(bad_input!(
            "{} has no findWinner(n, x, y); add it in a class Solution, or give a whole program after --",
            file.display()
        ));
    }
    Ok(source)
}

struct Builder<'a> {
    file: &'a Path,
    folder: &'a Path,
    supervisor: &'a Supervisor,
}

impl Builder<'_> {
    fn python(&self, source: &str) -> Result<Vec<OsString>> {
        let driver = self.write("driver.py", include_str!("drivers/driver.py"))?;
        let solution = self.write("solution.py", source)?;
        let python = self.compile(
            "PYTHON",
            &["python3", "python"],
            &["-m".into(), "py_compile".into(), solution.clone()],
        )?;
        Ok(vec![python, driver, solution])
    }

    fn cpp(&self, source: &str) -> Result<Vec<OsString>> {
        self.write("solution.cpp", source)?;
        let driver = self.write("driver.cpp", include_str!("drivers/driver.cpp"))?;
        let program = self.folder.join("solution.exe").into_os_string();
        // The assertions turn an index past the end of a vector from luck into a crash.
        let flags = ["-std=c++17", "-O2", "-D_GLIBCXX_ASSERTIONS", "-o"].map(OsString::from);
        self.compile(
            "CXX",
            &["g++", "clang++", "c++"],
            &[&flags[..], &[program.clone(), driver]].concat(),
        )?;
        Ok(vec![program])
    }

    fn java(&self, source: &str) -> Result<Vec<OsString>> {
        // The driver is in no package. The import shares the first line, so line numbers hold.
        let lines: Vec<_> = source
            .lines()
            .map(|line| if line.trim_start().starts_with("package ") { "" } else { line })
            .collect();
        let public = source
            .split_once("public class ")
            .and_then(|(_, rest)| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        let solution = self.write(
            &format!("{}.java", public.unwrap_or("Solution")),
            &format!("import java.util.*; {}", lines.join("\n")),
        )?;
        let driver =
            self.write("CoingameDriver.java", include_str!("drivers/CoingameDriver.java"))?;
        let javac = self.compile(
            "JAVAC",
            &["javac"],
            &["-encoding".into(), "UTF-8".into(), solution, driver],
        )?;
        let java = Path::new(&javac).with_file_name("java");
        Ok(vec![java.into(), "-cp".into(), self.folder.into(), "CoingameDriver".into()])
    }

    fn write(&self, name: &str, text: &str) -> Result<OsString> {
        let path = self.folder.join(name);
        std::fs::write(&path, text).with_context(files::temporary_trouble)?;
        Ok(path.into())
    }

    /// Runs the compiler that `variable` names, or else the first of `usual` that exists, and returns it.
    fn compile(&self, variable: &str, usual: &[&str], arguments: &[OsString]) -> Result<OsString> {
        let chosen = std::env::var_os(variable).filter(|name| !name.is_empty());
        let compilers =
            chosen.map_or_else(|| usual.iter().map(OsString::from).collect(), |name| vec![name]);
        for compiler in &compilers {
            let command = [std::slice::from_ref(compiler), arguments].concat();
            let Ok(run) = self.supervisor.run(&command, "", Duration::from_secs(120))? else {
                continue;
            };
            if run.end == End::Finished {
                return Ok(compiler.clone());
            }
            let errors = run
                .errors
                .replace(&format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR), "");
            let lines: Vec<_> = errors.lines().take(20).map(|line| printable(line, 200)).collect();
            return Err(bad_input!(
                "{} does not compile; {} says:\n{}",
                self.file.display(),
                compiler.display(),
                lines.join("\n")
            ));
        }
        Err(bad_input!(
            "{} needs {}, which is not installed or not on the PATH; install it, or name yours in {variable}",
            self.file.display(),
            compilers[0].display()
        ))
    }
}
