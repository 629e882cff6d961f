//! Runs somebody's program so that it can neither hang this one nor outlive it.
//!
//! Its three streams are files, so nothing here ever blocks on it: a program that never reads, or
//! a child that keeps the output open, is no different from any other.

use super::orphans::{self, Guard};
use super::usage::Watch;
use crate::files::temporary_trouble;
use crate::signals::Signals;
use anyhow::{Context, Result};
use coingame_judge::check::{End, Run};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use wait4::Wait4;

/// A run is ended once it has printed this many bytes more than the right answer has.
pub const FLOOD: u64 = 16 << 20;
/// Of standard error, which no judge minds, at most this much of the end is kept.
const MOST_ERRORS: u64 = 1 << 16;
/// After a failed run, this many bytes are written to the temporary folder to see that its disk is not full. It
/// is more than a disk block.
const PROBE: usize = 1 << 14;

pub struct Supervisor {
    signals: Signals,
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
    /// One of `signals` ends a run in good order.
    pub fn new(signals: Signals) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("coingame")
            .tempdir()
            .with_context(temporary_trouble)?;
        Ok(Self { signals, folder })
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

    /// Runs `program` on a pipe with the start of `input`. One that opens `/dev/stdin` anew leaves no trace in a
    /// file, so only this tells for sure whether it has ignored its input.
    pub fn run_on_pipe(&self, program: Command, input: &str, bounds: Bounds) -> Result<Run> {
        /// Every pipe can hold this many bytes without a reader.
        const CAPACITY: usize = 512;
        let ((mut reader, mut writer), sent) = (io::pipe()?, input.len().min(CAPACITY));
        writer.write_all(&input.as_bytes()[..sent])?;
        drop(writer);
        let run = self.run_on(program, reader.try_clone()?.into(), bounds)??;
        Ok(Run { ignored_input: reader.read_to_end(&mut Vec::new())? == sent, ..run })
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
        let mut child = match orphans::start(&mut program) {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        let (watch, mut has_ended) = (Watch::new(guard.group(&child), bounds.timeout), false);
        let ending = self.wait((&mut child, &mut has_ended), watch, [&stdout, &stderr], bounds);
        guard.kill_all(&mut child, has_ended);
        let (output, errors) =
            (last(stdout, bounds.most_output.unwrap_or(0))?, last(stderr, MOST_ERRORS)?);
        ending.map(|(end, time)| Ok(Run { end, output, errors, time, ignored_input: false }))
    }

    /// How the run of `child` ends, and its time. That is the processor's, or the clock's if several threads make
    /// that shorter.
    fn wait(
        &self,
        (child, has_ended): (&mut Child, &mut bool),
        mut watch: Watch,
        [stdout, mut stderr]: [&File; 2],
        bounds: Bounds,
    ) -> Result<(End, Duration)> {
        loop {
            self.signals.obey()?;
            let ended = child.try_wait4()?;
            *has_ended = ended.is_some();
            let time = ended
                .map_or(bounds.timeout, |it| it.rusage.utime + it.rusage.stime)
                .min(watch.elapsed());
            if stdout.metadata()?.len() > bounds.most_output.unwrap_or(0) {
                return Ok((End::Flooded, time));
            }
            match ended {
                Some(ended) if time <= bounds.timeout => return Ok((end_of(ended.status), time)),
                Some(_) => return Ok((End::TimedOut, time)),
                None if watch.is_over() => return Ok((End::TimedOut, time)),
                None if stderr.metadata()?.len() > FLOOD => {
                    stderr.set_len(0).and_then(|()| stderr.rewind())?
                }
                None => std::thread::sleep(
                    (watch.elapsed() / 8)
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
