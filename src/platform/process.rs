//! Child processes: how much they have worked, and ending them with all that they started.
//! Uses std alone.

use std::process::Child;
use std::time::Duration;

pub use system::*;

/// The processor time that a running child has used. Only Linux tells, and elsewhere it is zero.
pub fn processor_time(child: &Child) -> Duration {
    if !cfg!(target_os = "linux") {
        return Duration::ZERO;
    }
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap_or_default();
    // After the name come eleven other fields, and then two times in hundredths of a second.
    let times = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
    Duration::from_millis(10 * times.filter_map(|time| time.parse::<u64>().ok()).sum::<u64>())
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    const SIGKILL: i32 = 9;

    unsafe extern "C" {
        safe fn kill(pid: i32, signal: i32) -> i32;
    }

    /// Gives the child a process group of its own, which Ctrl-C does not reach.
    pub fn isolate(command: &mut Command) {
        command.process_group(0);
    }

    /// Has the system end the child if we are killed. Only Linux can.
    pub fn end_with_parent(command: &mut Command) {
        #[cfg(target_os = "linux")]
        {
            const PR_SET_PDEATHSIG: i32 = 1;
            unsafe extern "C" {
                fn prctl(option: i32, ...) -> i32;
            }
            // SAFETY: `prctl` is one system call, which is allowed between fork and exec.
            unsafe {
                command.pre_exec(|| {
                    prctl(PR_SET_PDEATHSIG, SIGKILL as std::ffi::c_ulong);
                    Ok(())
                });
            }
        }
        #[cfg(not(target_os = "linux"))]
        let _ = command;
    }

    /// Ends an isolated child and its descendants.
    pub fn kill_tree(child: &mut Child) {
        kill(-(child.id() as i32), SIGKILL);
        let _ = child.kill();
        let _ = child.wait();
    }

    /// Ends this process, which was isolated, and its descendants.
    pub fn kill_own_tree() -> ! {
        kill(-(std::process::id() as i32), SIGKILL);
        std::process::exit(1)
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    /// Gives the child a process group of its own, which Ctrl-C does not reach.
    pub fn isolate(command: &mut Command) {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    /// Has the system end the child if we are killed. Only Linux can.
    pub fn end_with_parent(_: &mut Command) {}

    /// Ends an isolated child and its descendants.
    pub fn kill_tree(child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            taskkill(child.id());
        }
        let _ = child.kill();
        let _ = child.wait();
    }

    /// Ends this process, which was isolated, and its descendants.
    pub fn kill_own_tree() -> ! {
        taskkill(std::process::id());
        std::process::exit(1)
    }

    fn taskkill(id: u32) {
        let mut command = Command::new("taskkill");
        let _ = command.args(["/F", "/T", "/PID", &id.to_string()]).output();
    }
}
