//! Something that can be run.

use anyhow::Result;
use coingame_judge::check::{End, Run};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

type Rebuild<'a> = Box<dyn FnOnce() -> Result<Vec<OsString>> + 'a>;

#[derive(Default)]
pub struct Program<'a> {
    pub(super) words: Vec<OsString>,
    /// Makes the option that tells its runtime the size of the stack, in bytes. It goes before the other
    /// arguments.
    pub(super) stack_flag: Option<fn(u64) -> String>,
    /// Where it runs, if not here.
    pub(super) folder: Option<PathBuf>,
    /// The name of the copy that was built, and of the user's file.
    pub(super) renamed: Option<(String, String)>,
    /// Builds it without sanitizers, if it has them.
    pub(super) plain_build: Option<Rebuild<'a>>,
    pub is_function: bool,
    /// Its driver can *rehearse*: run many inputs from one start of the program.
    pub can_rehearse: bool,
}

impl Program<'_> {
    /// A program and its arguments, of which there is at least the first.
    pub fn of(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }

    pub fn command(&self, stack: Option<u64>) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(self.stack_flag.zip(stack).map(|(flag, bytes)| flag(bytes)))
            .args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if self.plain_build.is_some() {
            // No judge minds a leak, and finding the names in a trace takes longer than a run.
            command.env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0:detect_stack_use_after_return=0:alloc_dealloc_mismatch=0");
        }
        command
    }

    /// Rebuilds the program without sanitizers if they may be why the `failed` run failed, and returns whether
    /// it did. They take time, stack and address space, so they are suspected unless they found a fault or the
    /// run ended normally.
    pub fn drop_sanitizers(&mut self, failed: &Run) -> Result<bool> {
        let findings =
            ["buffer-overflow", "container-overflow", "use-after", "out of bounds", "ssertion"];
        let stands = failed.end == End::Finished
            || findings.iter().any(|finding| failed.errors.contains(finding));
        let Some(build) = self.plain_build.take_if(|_| !stands) else { return Ok(false) };
        self.words = build()?;
        Ok(true)
    }

    pub fn in_users_terms(&self, message: &str) -> String {
        self.renamed
            .as_ref()
            .map_or(message.into(), |(copy, original)| message.replace(copy, original))
    }
}
