//! On Windows, a tree of processes is a job. The system ends it when our handle closes, and so
//! also when we are killed.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
/// Without this, a crash would wait for someone to close a dialog.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, of which only the flags are used.
#[repr(C)]
#[derive(Default)]
struct Limits {
    times: [u64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const u8, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: &Limits, size: u32) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
    fn GetProcessTimes(
        process: RawHandle,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

pub struct Group(OwnedHandle);

impl Group {
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// The child starts suspended, so that it can start nothing before it is in the job.
pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
    // SAFETY: null asks for the defaults.
    let job = unsafe { CreateJobObjectW(std::ptr::null(), std::ptr::null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
    let limits =
        Limits { flags: KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION, ..Limits::default() };
    let size = size_of::<Limits>() as u32;
    // SAFETY: both handles are open, and `size` is that of `limits`.
    unsafe {
        SetInformationJobObject(job.as_raw_handle(), EXTENDED_LIMIT_INFORMATION, &limits, size);
        AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
        NtResumeProcess(child.as_raw_handle());
    }
    Ok((child, Group(job)))
}

/// Every job ends with us already.
pub fn end_with_parent(command: &mut Command) -> &mut Command {
    command
}

/// Ends this process, which is the root of a tree. Its descendants go with the job.
pub fn kill_own_tree() -> ! {
    std::process::exit(1)
}

pub fn processor_time(child: &Child) -> Duration {
    let [mut start, mut end, mut kernel, mut user] = [0; 4];
    // SAFETY: the handle is open, and a `FILETIME` has the size of a `u64`.
    unsafe { GetProcessTimes(child.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user) };
    Duration::from_nanos(100 * (kernel + user))
}
