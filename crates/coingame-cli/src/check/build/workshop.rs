//! The temporary folder in which a source is built, and the tools that build it.

use crate::check::process::{self, Bounds, FLOOD, Supervisor};
use crate::check::source::{Source, quoted_for_shell};
use crate::failure::bad_input;
use crate::files::{folder_of, temporary_trouble};
use anyhow::{Context, Result};
use coingame::internal::printable;
use coingame_judge::check::{End, Language, Run};
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const BUILDING: Bounds = Bounds { timeout: Duration::from_secs(120), most_output: Some(FLOOD) };
/// A compiler's message is shown up to this many lines.
const SHOWN: usize = 20;

/// What holds for every file of one check.
#[derive(Default)]
pub struct Order {
    pub stack: Option<u64>,
    /// The command up to its file, for a message that says how to go on.
    pub command: String,
    /// The tools that were found, each by its variable.
    tools: Mutex<HashMap<String, Tool>>,
}

impl Order {
    pub fn new(stack: Option<u64>, command: String) -> Self {
        Self { stack, command, ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Workshop<'a> {
    pub source: &'a Source,
    supervisor: &'a Supervisor,
    pub order: &'a Order,
    /// The folder of the user's file, where its own headers and modules are.
    pub home: PathBuf,
}

/// A program with the arguments that always go with it, and what it printed when it was tried.
#[derive(Clone)]
pub struct Tool {
    pub words: Vec<OsString>,
    pub said: String,
}

impl<'a> Workshop<'a> {
    pub fn new(source: &'a Source, supervisor: &'a Supervisor, order: &'a Order) -> Result<Self> {
        Ok(Self { source, supervisor, order, home: std::path::absolute(folder_of(&source.path))? })
    }

    /// The user's file, as they named it.
    pub fn name(&self) -> String {
        self.source.path.display().to_string()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.supervisor.folder().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path(name);
        std::fs::create_dir_all(folder_of(&path))
            .and_then(|()| std::fs::write(&path, text))
            .with_context(temporary_trouble)?;
        Ok(path)
    }

    /// An empty folder to run the program in. On a judge no file lies beside it either, and what it writes is
    /// removed.
    pub fn empty_folder(&self) -> Result<PathBuf> {
        std::fs::create_dir_all(self.path("run")).with_context(temporary_trouble)?;
        Ok(self.path("run"))
    }

    /// The tool that `variable` names, or else the first of `usual` that ends well when it is run
    /// with `trial`. To exist is not enough: Windows has a `python3` that only opens its Store.
    pub fn find(&self, variable: &str, usual: &[&str], trial: &[&str]) -> Result<Tool> {
        let tools = || self.order.tools.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tool) = tools().get(variable) {
            return Ok(tool.clone());
        }
        let chosen = std::env::var_os(variable).filter(|name| !name.is_empty());
        let names =
            chosen.map_or_else(|| usual.iter().map(OsString::from).collect(), |name| vec![name]);
        for name in &names {
            let words = match name.to_str() {
                Some(text) if !Path::new(name).exists() => {
                    text.split_whitespace().map(OsString::from).collect()
                }
                _ => vec![name.clone()],
            };
            let tool = Tool { words, said: String::new() };
            if let Some(run) = self.try_to_run(&tool, trial)?.filter(|run| run.end == End::Finished)
            {
                let tool = Tool { said: run.output.trim().into(), ..tool };
                return Ok(tools().entry(variable.into()).or_insert(tool).clone());
            }
        }
        Err(bad_input!(
            "{} needs {}, which is not installed or not on the PATH; install it, or name yours in {variable}",
            self.name(),
            names[0].display()
        ))
    }

    fn try_to_run(&self, tool: &Tool, arguments: &[impl AsRef<OsStr>]) -> Result<Option<Run>> {
        let Some((program, usual)) = tool.words.split_first() else { return Ok(None) };
        let mut command = Command::new(program);
        command.args(usual).args(arguments);
        Ok(self.supervisor.run(command, "", BUILDING)?.ok())
    }

    /// Runs `tool` with `arguments`, and returns its error message if it fails.
    pub fn objection(
        &self,
        tool: &Tool,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Option<String>> {
        let run = self
            .try_to_run(tool, arguments)?
            .with_context(|| format!("cannot start {}", tool.words[0].display()))?;
        if run.end == End::Finished {
            return Ok(None);
        }
        process::confirm_room()?;
        Ok(Some(run.errors))
    }

    /// Runs `tool` on `copy`, the user's file in this folder. If the tool fails, its message is the error.
    pub fn compile(&self, tool: &Tool, arguments: &[impl AsRef<OsStr>], copy: &Path) -> Result<()> {
        let objection = self.objection(tool, arguments)?;
        objection.map_or(Ok(()), |said| {
            Err(self.refusal(tool, &said.replace(&copy.display().to_string(), &self.name())))
        })
    }

    pub fn refusal(&self, tool: &Tool, said: &str) -> anyhow::Error {
        if let Some(advice) = self.for_missing_library(tool, said) {
            return bad_input!("{} needs {advice}", self.name());
        }
        let said = said.replace(&self.path("").display().to_string(), "");
        let lines: Vec<_> = said.lines().take(SHOWN).map(|line| printable(line, 200)).collect();
        let tool = Path::new(&tool.words[0]).file_name().unwrap_or_default().display();
        bad_input!(
            "{} does not compile; {tool} says:\n{}",
            self.name(),
            lines.join("\n").trim_end()
        )
    }

    /// If `tool` has `said` that it lacks a library of some judge: its name, and how to go on.
    fn for_missing_library(&self, tool: &Tool, said: &str) -> Option<String> {
        let between = |start: &str, end: &str| {
            said.lines().find_map(|line| Some(line.split_once(start)?.1.split_once(end)?.0))
        };
        let (command, file) = (&self.order.command, quoted_for_shell(&self.name()));
        if let Some(header) = between("fatal error: ", ": No such file")
            .or(between("fatal error: '", "' file not found"))
        {
            let (variable, compiler) = (
                if self.source.code.language == Language::C { "CC" } else { "CXX" },
                tool.words[0].display(),
            );
            return Some(format!(
                "the library of <{}>, which is not installed. Name the folder that has it:\n  {variable}='{compiler} -I FOLDER' {command} {file}",
                printable(header, 80)
            ));
        }
        let missing = between("unresolved module or unlinked crate `", "`")
            .or(between("might be missing crate `", "`"))
            .or(between("can't find crate for `", "`"))?;
        Some(format!(
            "the crate {0}. Make it src/main.rs of a Cargo project, run `cargo add {0}` and `cargo build --release` there, and then:\n  {command} -- cargo run --release --quiet",
            printable(missing, 80)
        ))
    }
}
