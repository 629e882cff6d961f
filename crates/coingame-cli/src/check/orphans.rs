//! Ends whatever a program leaves behind.
//!
//! On Unix that is its process group. On Linux it is also the descendants that left the group,
//! which become children of this process when their parents die.

use super::usage::processes;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// The children that are no orphans: those that some thread is running, and those from before, such as a shell may
/// leave when it becomes this program. No child is started while another thread looks for orphans.
fn own_children() -> MutexGuard<'static, Vec<i32>> {
    static OWN: LazyLock<Mutex<Vec<i32>>> = LazyLock::new(|| {
        // Where this is refused, the process group is still ended.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Mutex::new(children())
    });
    OWN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start(command: &mut Command) -> io::Result<Child> {
    let mut own = own_children();
    command.spawn().inspect(|child| own.push(child.id() as i32))
}

/// Ends a child that was [started](start), unless it `has_ended` and was waited for.
fn end(child: &mut Child, has_ended: bool) {
    if !has_ended {
        let _ = child.kill();
        let _ = child.wait();
    }
    own_children().retain(|&id| id != child.id() as i32);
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
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        let shell = start(&mut shell).ok();
        program.process_group(shell.as_ref().map_or(0, |shell| shell.id() as i32));
        Self(shell)
    }

    #[cfg(not(unix))]
    pub fn over(_: &mut Command, _: &Path) -> Self {
        Self(None)
    }

    /// The process group of `child`.
    pub fn group(&self, child: &Child) -> u32 {
        self.0.as_ref().unwrap_or(child).id()
    }

    /// Each call here fails only for a process that is gone already.
    pub fn kill_all(self, child: &mut Child, has_ended: bool) {
        #[cfg(unix)]
        use rustix::process::{
            Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid,
        };
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(self.0.as_ref().unwrap_or(child)), Signal::KILL);
        end(child, has_ended);
        drop(self);
        #[cfg(unix)]
        {
            let own = own_children();
            while let Some(orphan) =
                children().into_iter().find(|pid| !own.contains(pid)).and_then(Pid::from_raw)
            {
                if kill_process(orphan, Signal::KILL).is_err()
                    || waitpid(Some(orphan), WaitOptions::empty()).is_err()
                {
                    break;
                }
            }
        }
    }
}

/// The shell is killed before its pipe is closed, so that it does not act.
impl Drop for Guard {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|shell| end(shell, false));
    }
}

/// Empty where there is no `/proc`.
fn children() -> Vec<i32> {
    let me = std::process::id();
    if let Ok(list) = std::fs::read_to_string(format!("/proc/self/task/{me}/children")) {
        return list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect();
    }
    // Not every kernel keeps that list.
    processes()
        .filter(|process| process.parent == std::process::id())
        .map(|process| process.id)
        .collect()
}
