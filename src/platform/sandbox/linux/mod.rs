//! On Linux, Landlock guards files, a seccomp filter guards all else, and limits bound memory and
//! disk. What the kernel lacks is left out in silence: the judge's decoy finds that out.

mod landlock;
mod seccomp;

use std::os::unix::process::CommandExt;
use std::process::Command;

use super::rights::Sandbox;
use crate::platform::process::MAX_DISK;

/// The most memory of a learner's process, with its stacks. This also bounds its threads.
const MAX_MEMORY: u64 = 2 << 30;
const MAX_COMPILER_MEMORY: u64 = 4 << 30;
const MAX_OPEN_FILES: u64 = 64;

pub fn confine(command: &mut Command, sandbox: &Sandbox) {
    let ruleset = landlock::Ruleset::new(sandbox);
    let filter = (!sandbox.is_compiler).then(seccomp::filter);
    let mut limits = vec![(libc::RLIMIT_FSIZE, MAX_DISK), (libc::RLIMIT_CORE, 0)];
    if sandbox.is_compiler {
        limits.push((libc::RLIMIT_DATA, MAX_COMPILER_MEMORY));
    } else {
        limits.extend([(libc::RLIMIT_AS, MAX_MEMORY), (libc::RLIMIT_NOFILE, MAX_OPEN_FILES)]);
    }
    // SAFETY: between fork and exec this only makes system calls, and allocates nothing.
    unsafe {
        command.pre_exec(move || {
            // The filter will not let `ProcessGroup` ask for this afterwards.
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as u64);
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64);
            if let Some(ruleset) = &ruleset {
                ruleset.enforce();
            }
            for &(resource, limit) in &limits {
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit });
            }
            if let Some(filter) = &filter {
                seccomp::enforce(filter);
            }
            Ok(())
        });
    }
}
