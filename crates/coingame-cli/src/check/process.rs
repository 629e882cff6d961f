//! Runs somebody's program so that it can neither hang this one nor outlive it.
//!
//! Its three streams are files, so nothing here ever blocks on it: a program that never reads, or
//! a child that keeps the output open, is no different from any other.

use super::orphans::{self, Guard};
use crate::files::temporary_trouble;
use crate::signals::Signals;
use anyhow::{Context, Result};
use coingame_judge::check::{End, Run};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A run is ended once it has printed this many bytes more than the right answer has.
pub const FLOOD: u64 = 16 << 20;
/// Of standard error, which no judge minds, at most this much of the end is kept.
const MOST_ERRORS: u64 = 1 << 16;
/// After a failed run, this many bytes are written to the temporary folder to see that its disk is not full. It
/// is more than a disk block.
const PROBE: usize = 1 << 14;

pub struct Supervisor {
    signals: Signals,
    /// Children from before, such as those that a shell left when it became this program.
    inherited: Vec<i32>,
    folder: tempfile::TempDir,
}

/// The bounds of one run.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub timeout: Duration,
    /// None if standard output is of no interest.
    pub most_output: Option<u64>,
}

impl Supervisor {
    /// From here on, Ctrl-C and its like end a run in good order.
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("coingame")
            .tempdir()
            .with_context(temporary_trouble)?;
        Ok(Self { signals: Signals::catch()?, inherited: orphans::adopt(), folder })
    }

    /// A temporary folder, which goes when the check ends in any way.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs `program` directly, without a shell. An [`io::Error`] at the top means that it could
    /// not be started.
    pub fn run(&self, program: Command, input: &str, bounds: Bounds) -> Result<io::Result<Run>> {
        let mut stdin = holding(input.as_bytes())?;
        let run = self.run_on(program, stdin.try_clone()?.into(), bounds)?;
        // The program shares the file's offset with this process, so the offset tells whether it read.
        let ignored_input = stdin.stream_position()? == 0;
        Ok(run.map(|run| Run { ignored_input, ..run }))
    }

    /// Whether `program` reads from a pipe. One that opens `/dev/stdin` anew leaves no trace in a file.
    pub fn reads(&self, program: Command, input: &str, bounds: Bounds) -> Result<bool> {
        /// Every pipe can hold this many bytes without a reader.
        const CAPACITY: usize = 512;
        let ((mut reader, mut writer), sent) = (io::pipe()?, input.len().min(CAPACITY));
        writer.write_all(&input.as_bytes()[..sent])?;
        drop(writer);
        self.run_on(program, reader.try_clone()?.into(), bounds)??;
        Ok(reader.read_to_end(&mut Vec::new())? < sent)
    }

    fn run_on(
        &self,
        mut program: Command,
        stdin: Stdio,
        bounds: Bounds,
    ) -> Result<io::Result<Run>> {
        let (stdout, stderr) = (holding(&[])?, holding(&[])?);
        let shown =
            if bounds.most_output.is_some() { stdout.try_clone()?.into() } else { Stdio::null() };
        program.stdin(stdin).stdout(shown).stderr(stderr.try_clone()?);
        let guard = Guard::over(&mut program, self.folder());
        let start = Instant::now();
        let mut child = match program.spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        let (end, time) = (self.watch(&mut child, &stdout, &stderr, bounds), start.elapsed());
        guard.kill_all(&mut child, &self.inherited);
        let (output, errors) =
            (last(stdout, bounds.most_output.unwrap_or(0))?, last(stderr, MOST_ERRORS)?);
        Ok(Ok(Run { end: end?, output, errors, time, ignored_input: false }))
    }

    fn watch(
        &self,
        child: &mut Child,
        stdout: &File,
        mut stderr: &File,
        bounds: Bounds,
    ) -> Result<End> {
        let start = Instant::now();
        loop {
            self.signals.obey()?;
            let status = child.try_wait()?;
            if stdout.metadata()?.len() > bounds.most_output.unwrap_or(0) {
                return Ok(End::Flooded);
            }
            match status {
                Some(status) => return Ok(end_of(status)),
                None if start.elapsed() > bounds.timeout => return Ok(End::TimedOut),
                None if stderr.metadata()?.len() > FLOOD => {
                    stderr.set_len(0).and_then(|()| stderr.rewind())?
                }
                None => std::thread::sleep(
                    (start.elapsed() / 8)
                        .clamp(Duration::from_micros(100), Duration::from_millis(2)),
                ),
            }
        }
    }
}

/// Fails if the temporary folder is full. A program that could not write its output is not at fault.
pub fn confirm_room() -> Result<()> {
    holding(&[0; PROBE]).map(drop)
}

fn end_of(status: ExitStatus) -> End {
    if status.success() { End::Finished } else { End::Crashed(status.to_string()) }
}

/// A temporary file that reads as `bytes`.
fn holding(bytes: &[u8]) -> Result<File> {
    let write = || {
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes).and_then(|()| file.rewind()).map(|()| file)
    };
    write().with_context(temporary_trouble)
}

/// The text of up to `most` bytes at the end of `file`.
pub fn last(mut file: File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
