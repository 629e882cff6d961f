//! Runs the jobs of a survey on several threads, while the calling one listens to Python.

use crate::work::{PAUSE, Watch};
use coingame::survey::Row;
use coingame::{Error, ErrorKind, Limits, Result};
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};

/// Each thread gets about this many jobs of a small survey, which evens out their cost.
const JOBS_A_THREAD: u64 = 32;

pub struct Job<'a> {
    numbers: Range<u64>,
    is_stopped: &'a Arc<AtomicBool>,
    /// A shorter game has no place among the top.
    pub floor: u64,
}

impl Job<'_> {
    /// They end early once the survey is stopped.
    pub fn games(&self) -> impl Iterator<Item = u64> {
        self.numbers.clone().take_while(|_| !self.is_stopped.load(Relaxed))
    }

    /// So does a game under these.
    pub fn limits(&self, limits: &Limits) -> Limits {
        let is_stopped = Arc::clone(self.is_stopped);
        limits.clone().with_progress(move |_| match is_stopped.load(Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    }
}

/// `gather` is given the rows of each job, in any order, and answers with the floor for later ones.
pub fn run(
    games: Range<u64>,
    longest_job: u64,
    threads: usize,
    watch: &Watch,
    work: impl Fn(Job) -> Result<Vec<Row>> + Sync,
    mut gather: impl FnMut(Vec<Row>) -> Result<u64>,
) -> Result<()> {
    let count = games.end - games.start;
    let size = (count / (JOBS_A_THREAD * threads as u64)).clamp(1, longest_job);
    let (next, floor, is_stopped) =
        (AtomicU64::new(games.start), AtomicU64::new(0), Arc::default());
    let serve = |sender: mpsc::Sender<(u64, Result<Vec<Row>>)>| {
        while let first = next.fetch_add(size, Relaxed)
            && first < games.end
        {
            let numbers = first..games.end.min(first + size);
            let job = Job {
                numbers: numbers.clone(),
                is_stopped: &is_stopped,
                floor: floor.load(Relaxed),
            };
            if sender.send((numbers.end - first, work(job))).is_err() {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        let listen = || {
            let ((sender, receiver), mut done) = (mpsc::channel(), 0);
            for sender in std::iter::repeat_n(sender, threads.min(count as usize)) {
                std::thread::Builder::new().spawn_scoped(scope, || serve(sender)).map_err(
                    |error| {
                        Error::new(
                            ErrorKind::Memory,
                            format!("cannot start a thread ({error}); lower threads="),
                        )
                    },
                )?;
            }
            loop {
                match receiver.recv_timeout(PAUSE) {
                    Ok((games, rows)) => {
                        floor.store(gather(rows?)?, Relaxed);
                        done += games;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
                watch.reach(done as f64 / count as f64)?;
            }
        };
        let listened = { listen }();
        is_stopped.store(true, Relaxed);
        listened
    })
}
