//! The temporary folder in which a source is built, and the tools that build it.

use crate::check::process::{self, Bounds, FLOOD, Supervisor};
use crate::check::source::Source;
use crate::failure::bad_input;
use crate::files::{folder_of, temporary_trouble};
use anyhow::{Context, Result};
use coingame::internal::printable;
use coingame_judge::check::{End, Run};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const BUILDING: Bounds = Bounds { timeout: Duration::from_secs(120), most_output: Some(FLOOD) };
/// A compiler's message is shown up to this many lines.
const SHOWN: usize = 20;

#[derive(Clone)]
pub struct Workshop<'a> {
    pub source: &'a Source,
    supervisor: &'a Supervisor,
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
    pub fn new(source: &'a Source, supervisor: &'a Supervisor) -> Result<Self> {
        Ok(Self { source, supervisor, home: std::path::absolute(folder_of(&source.path))? })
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
                return Ok(Tool { said: run.output.trim().into(), ..tool });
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
        let said = said.replace(&self.path("").display().to_string(), "");
        let lines: Vec<_> = said.lines().take(SHOWN).map(|line| printable(line, 200)).collect();
        let tool = Path::new(&tool.words[0]).file_name().unwrap_or_default().display();
        bad_input!(
            "{} does not compile; {tool} says:\n{}",
            self.name(),
            lines.join("\n").trim_end()
        )
    }
}
