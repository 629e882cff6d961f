//! How much of its time a running program has used. That is the processor's time, so that a busy machine rejects no
//! right solution.

use std::time::{Duration, Instant};

/// A program is ended at the latest after this many times its time on the clock.
const PATIENCE: u32 = 10;
/// What Linux counts a processor's time in.
const TICK: Duration = Duration::from_millis(10);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub struct Process {
    pub id: i32,
    pub parent: u32,
    group: u32,
    /// With that of the children that it has waited for.
    time: Duration,
}

/// None where there is no `/proc`.
pub fn processes() -> impl Iterator<Item = Process> {
    let process = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let fields = status(&entry.path())?;
        let number = |place: usize| fields.get(place)?.parse::<u32>().ok();
        Some(Process {
            id,
            parent: number(1)?,
            group: number(2)?,
            time: TICK * (11..15).map(number).sum::<Option<u32>>()?,
        })
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(process)
}

/// The fields of the `stat` of a process or a thread that follow its name. The first is its state.
fn status(folder: &std::path::Path) -> Option<Vec<String>> {
    let stat = std::fs::read_to_string(folder.join("stat")).ok()?;
    Some(stat.rsplit_once(')')?.1.split_whitespace().map(String::from).collect())
}

/// Whether any thread of a process is running, or waits for the processor or the disk.
fn is_at_work(process: &Process) -> bool {
    let threads =
        std::fs::read_dir(format!("/proc/{}/task", process.id)).into_iter().flatten().flatten();
    threads
        .filter_map(|thread| status(&thread.path()))
        .any(|fields| matches!(fields.first().map(String::as_str), Some("R" | "D")))
}

/// Tells when the processes of one group have had their time.
pub struct Watch {
    group: u32,
    timeout: Duration,
    start: Instant,
    /// On the clock since the start: when they were last looked at, and for how long they were all seen asleep.
    last_look: Duration,
    asleep: Duration,
}

impl Watch {
    pub fn new(group: u32, timeout: Duration) -> Self {
        Self { group, timeout, start: Instant::now(), last_look: timeout, asleep: Duration::ZERO }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Sleep counts too, as a program that waits for nothing would never use its time.
    pub fn is_over(&mut self) -> bool {
        let now = self.elapsed();
        if now < self.last_look.saturating_add(BETWEEN_LOOKS) {
            return false;
        }
        let group = Vec::from_iter(processes().filter(|process| process.group == self.group));
        let since = now - std::mem::replace(&mut self.last_look, now);
        if !group.is_empty() && !group.iter().any(is_at_work) {
            self.asleep += since.min(2 * BETWEEN_LOOKS);
        }
        let used = group.iter().map(|process| process.time).sum::<Duration>() + self.asleep;
        used > self.timeout || now > self.timeout.saturating_mul(PATIENCE)
    }
}
