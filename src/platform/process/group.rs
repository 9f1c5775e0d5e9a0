//! On Linux and macOS, a child and all that it starts are one process group. On Windows,
//! `windows.rs` takes the place of this file.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::Duration;

use super::parallel::lock;

/// The ids of the groups that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub struct ProcessGroup {
    id: u32,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        // Linux can end the child even when we are killed with no chance to tidy up.
        #[cfg(target_os = "linux")]
        // SAFETY: `prctl` is one system call, which is allowed between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                Ok(())
            })
        };
        // The lock is held meanwhile, so that `kill_all` cannot miss this child.
        let mut running = lock(&RUNNING);
        let child = command.process_group(0).spawn()?;
        let id = child.id();
        running.push(id);
        Ok((child, ProcessGroup { id }))
    }

    /// Only the first call does anything, because the id may be given to another process later.
    pub fn kill(&self) {
        lock(&RUNNING).extract_if(.., |id| *id == self.id).for_each(kill);
    }

    pub fn cpu_time(&self) -> Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.id)).unwrap_or_default();
        // After the name come eleven other fields, and then two times in hundredths of a second.
        let times = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
        Duration::from_millis(10 * times.filter_map(|time| time.parse::<u64>().ok()).sum::<u64>())
    }
}

/// Ends every child. Call it before the program ends without dropping them.
pub fn kill_all() {
    lock(&RUNNING).drain(..).for_each(kill);
}

/// Whether a child that we did not end was ended from outside, as happens when memory runs out.
pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGKILL)
}

fn kill(group: u32) {
    // SAFETY: it takes no pointer.
    unsafe { libc::killpg(group as i32, libc::SIGKILL) };
}
