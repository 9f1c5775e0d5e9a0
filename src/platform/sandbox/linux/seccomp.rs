//! Which system calls a learner's code may make. Landlock has no rule for UDP, for starting
//! processes or for a file's mode, so this list allows only what exercises need.

use libc::*;

use crate::platform::sandbox::denied::Denied;

/// Memory, threads, signals, time, and the files that Landlock allows.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    SYS_execve, SYS_exit, SYS_exit_group, SYS_prlimit64, SYS_getrandom, SYS_getpid, SYS_gettid,
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_tgkill,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_ppoll, SYS_restart_syscall,
    SYS_openat, SYS_close, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64,
    SYS_lseek, SYS_fcntl, SYS_flock, SYS_ioctl, SYS_pipe2, SYS_socketpair, SYS_fsync, SYS_fdatasync,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_chdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_linkat,
    SYS_symlinkat, SYS_ftruncate, SYS_fchmod,
];

/// Older calls for the same things, and the number by which the kernel names this processor.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const NATIVE: (&[c_long], u32) = (&[
    SYS_arch_prctl, SYS_poll, SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_link, SYS_symlink,
], 0xc000_003e);
#[cfg(target_arch = "aarch64")]
const NATIVE: (&[c_long], u32) = (&[], 0xc000_00b7);

/// These calls are answered with an error number, of which 0 means success. A right answer may
/// well copy a file's mode, so `chmod` seems to work, and changes nothing.
const ANSWERED: &[(c_long, u32)] = &[
    (SYS_socket, Denied::Network.errno()),
    (SYS_fchmodat, 0),
    #[cfg(target_arch = "x86_64")]
    (SYS_chmod, 0),
];

/// A program for the kernel's little machine, which looks at each call.
pub fn filter() -> Vec<sock_filter> {
    let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let load = |offset| step(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0);
    let skip_unless = |value, steps| step(BPF_JMP | BPF_JEQ, value, 0, steps);
    let allow = step(BPF_RET, SECCOMP_RET_ALLOW, 0, 0);
    let answer = |errno| step(BPF_RET, SECCOMP_RET_ERRNO | errno, 0, 0);
    let (older_calls, processor) = NATIVE;

    // The call's number is at offset 0, the processor at 4, and the first argument at 16.
    let mut filter = vec![load(4), step(BPF_JMP | BPF_JEQ, processor, 1, 0), answer(ENOSYS as u32)];
    filter.push(load(0));
    for &call in ALLOWED.iter().chain(older_calls) {
        filter.extend([skip_unless(call as u32, 1), allow]);
    }
    for &(call, errno) in ANSWERED {
        filter.extend([skip_unless(call as u32, 1), answer(errno)]);
    }
    // `clone` may make a thread, but no process. The C library has a way round any unknown call.
    let is_thread = step(BPF_JMP | BPF_JSET, CLONE_THREAD as u32, 0, 1);
    filter.extend([skip_unless(SYS_clone as u32, 4), load(16), is_thread, allow]);
    filter.extend([answer(Denied::Process.errno()), answer(ENOSYS as u32)]);
    filter
}

/// Call this in the child.
pub fn enforce(filter: &[sock_filter]) {
    let program = sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut() };
    // SAFETY: the kernel only reads the program, which has this length.
    unsafe { prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER as c_ulong, &program) };
}
