//! Ends whatever a program leaves behind.
//!
//! On Unix that is its process group. On Linux it is also the descendants that left the group,
//! which become children of this process when their parents die.

use std::process::Child;

/// Makes this process the parent of orphaned descendants, and returns the children it has now.
pub fn adopt() -> Vec<i32> {
    // Where this is refused, the process group is still ended.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    children()
}

/// Each call here fails only for a process that is gone already.
pub fn kill_all(child: &mut Child, spared: &[i32]) {
    #[cfg(unix)]
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
    #[cfg(unix)]
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill();
    let _ = child.wait();
    #[cfg(unix)]
    while let Some(orphan) =
        children().into_iter().find(|pid| !spared.contains(pid)).and_then(Pid::from_raw)
    {
        if kill_process(orphan, Signal::KILL).is_err()
            || waitpid(Some(orphan), WaitOptions::empty()).is_err()
        {
            break;
        }
    }
    #[cfg(not(unix))]
    let _ = spared;
}

/// Empty where there is no `/proc`.
fn children() -> Vec<i32> {
    let me = std::process::id().to_string();
    if let Ok(list) = std::fs::read_to_string(format!("/proc/self/task/{me}/children")) {
        return list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect();
    }
    // Not every kernel keeps that list. In `stat` the parent is the second field after the name.
    let child = |entry: std::fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
