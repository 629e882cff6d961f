//! Ends whatever a program leaves behind.
//!
//! On Unix that is its process group. On Linux it is also the descendants that left the group,
//! which become children of this process when their parents die.

use std::path::Path;
use std::process::{Child, Command};

/// Makes this process the parent of orphaned descendants, and returns the children it has now.
pub fn adopt() -> Vec<i32> {
    // Where this is refused, the process group is still ended.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    children()
}

/// Ends the group of a program even if this process is killed outright, and so can do nothing.
///
/// It is a shell that leads the group, and waits on a pipe from this process. The system closes
/// that pipe however this process ends.
pub struct Guard(Option<Child>);

impl Guard {
    /// Puts `program` in a group of its own. If this process dies, `folder` is removed too.
    #[cfg(unix)]
    pub fn over(program: &mut Command, folder: &Path) -> Self {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", r#"trap '' HUP INT TERM; read -r _; rm -rf -- "$0"; kill -s KILL 0"#])
            .arg(folder);
        let shell = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .ok();
        program.process_group(shell.as_ref().map_or(0, |shell| shell.id() as i32));
        Self(shell)
    }

    #[cfg(not(unix))]
    pub fn over(_: &mut Command, _: &Path) -> Self {
        Self(None)
    }

    /// Each call here fails only for a process that is gone already.
    pub fn kill_all(self, child: &mut Child, spared: &[i32]) {
        #[cfg(unix)]
        use rustix::process::{
            Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid,
        };
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(self.0.as_ref().unwrap_or(child)), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        drop(self);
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
}

/// The shell is killed before its pipe is closed, so that it does not act.
impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            let _ = shell.kill();
            let _ = shell.wait();
        }
    }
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
