//! On Linux and macOS, a tree of processes is a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

const SIGKILL: i32 = 9;

unsafe extern "C" {
    safe fn kill(pid: i32, signal: i32) -> i32;
}

pub struct Group(u32);

impl Group {
    pub fn kill(&self) {
        kill(-(self.0 as i32), SIGKILL);
    }
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
    let child = command.process_group(0).spawn()?;
    let group = Group(child.id());
    Ok((child, group))
}

/// Has the system end the child if we are killed, or if this thread ends. macOS cannot.
pub fn end_with_parent(command: &mut Command) -> &mut Command {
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
    command
}

/// Ends this process, which is the root of a tree, and its descendants.
pub fn kill_own_tree() -> ! {
    Group(std::process::id()).kill();
    std::process::exit(1)
}

pub fn processor_time(child: &Child) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap_or_default();
    // After the name come eleven other fields, and then two times in hundredths of a second.
    let times = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
    Duration::from_millis(10 * times.filter_map(|time| time.parse::<u64>().ok()).sum::<u64>())
}
