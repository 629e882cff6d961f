//! Runs somebody's program so that it can neither hang this one nor outlive it.
//!
//! Its three streams are files, so nothing here ever blocks on it: a program that never reads, or
//! a child that keeps the output open, is no different from any other.

use crate::failure::Failure;
use anyhow::Result;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// More output than this is a flood. The longest right answer is about a seventh of it.
const MOST_OUTPUT: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

pub struct Supervisor {
    /// The signal that asked this program to stop, or 0.
    signal: Arc<AtomicUsize>,
    /// Children from before, such as those that a shell left when it became this program.
    inherited: Vec<i32>,
}

impl Supervisor {
    /// From here on, Ctrl-C and its like end a run in good order.
    pub fn new() -> Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        let signals = [signal_hook::consts::TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
        #[cfg(not(unix))]
        let signals = signal_hook::consts::TERM_SIGNALS.to_vec();
        for number in signals {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { signal, inherited: super::orphans::adopt() })
    }

    /// Runs `command`, directly and without a shell. An [`io::Error`] at the top means that it
    /// could not be started.
    pub fn run(
        &self,
        command: &[OsString],
        input: &str,
        timeout: Duration,
    ) -> Result<io::Result<Run>> {
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut program = Command::new(&command[0]);
        program
            .args(&command[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut program, 0);
        let mut child = match program.spawn() {
            Ok(child) => child,
            Err(error) => return Ok(Err(error)),
        };
        let end = self.watch(&mut child, [&stdout, &stderr], timeout);
        super::orphans::kill_all(&mut child, &self.inherited);
        Ok(Ok(Run { end: end?, output: contents(stdout)?, errors: contents(stderr)? }))
    }

    fn watch(&self, child: &mut Child, files: [&File; 2], timeout: Duration) -> Result<End> {
        let start = Instant::now();
        loop {
            if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
                return Err(Failure::Signal(signal as u8).into());
            }
            let status = child.try_wait()?;
            if files[0].metadata()?.len() + files[1].metadata()?.len() > MOST_OUTPUT {
                return Ok(End::Flooded);
            }
            match status {
                Some(status) => return Ok(End::Exited(status)),
                None if start.elapsed() > timeout => return Ok(End::TimedOut),
                None => std::thread::sleep(
                    (start.elapsed() / 8)
                        .clamp(Duration::from_micros(100), Duration::from_millis(2)),
                ),
            }
        }
    }
}

fn contents(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
