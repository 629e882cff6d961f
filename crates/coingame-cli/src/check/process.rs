//! Runs somebody's program so that it can neither hang this one nor outlive it.
//!
//! Its three streams are files, so nothing here ever blocks on it: a program that never reads, or
//! a child that keeps the output open, is no different from any other.

use crate::failure::Stop;
use crate::files::temporary_trouble;
use anyhow::{Context, Result};
use coingame_judge::check::{End, Run};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// More output than this is a flood. The longest right answer is about a seventh of it.
const MOST_OUTPUT: u64 = 16 << 20;
/// After each run the temporary folder must still take this many bytes: more than a block of it.
const PROBE: usize = 1 << 14;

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
        let (stdin, stdout, stderr) = (holding(input.as_bytes())?, holding(&[])?, holding(&[])?);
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
        let start = Instant::now();
        let (end, time) = (self.watch(&mut child, [&stdout, &stderr], timeout), start.elapsed());
        super::orphans::kill_all(&mut child, &self.inherited);
        // A program that could not write its output is not at fault.
        holding(&[0; PROBE])?;
        Ok(Ok(Run { end: end?, output: contents(stdout)?, errors: contents(stderr)?, time }))
    }

    fn watch(&self, child: &mut Child, files: [&File; 2], timeout: Duration) -> Result<End> {
        let start = Instant::now();
        loop {
            if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
                return Err(Stop::Signal(signal as u8).into());
            }
            let status = child.try_wait()?;
            if files[0].metadata()?.len() + files[1].metadata()?.len() > MOST_OUTPUT {
                return Ok(End::Flooded);
            }
            match status {
                Some(status) => return Ok(end_of(status)),
                None if start.elapsed() > timeout => return Ok(End::TimedOut),
                None => std::thread::sleep(
                    (start.elapsed() / 8)
                        .clamp(Duration::from_micros(100), Duration::from_millis(2)),
                ),
            }
        }
    }
}

fn end_of(status: ExitStatus) -> End {
    if status.success() {
        End::Finished
    } else {
        End::Crashed { how: status.to_string(), by_signal: status.code().is_none() }
    }
}

/// A temporary file that reads as `bytes`.
fn holding(bytes: &[u8]) -> Result<File> {
    let write = || {
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes).and_then(|()| file.rewind()).map(|()| file)
    };
    write().with_context(temporary_trouble)
}

fn contents(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
