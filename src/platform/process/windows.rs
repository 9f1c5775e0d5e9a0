//! On Windows, a child and all that it starts are one job. The system ends the job when our handle
//! closes, and so also when we are killed.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::null;
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::*;

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

pub struct ProcessGroup {
    job: OwnedHandle,
    process: OwnedHandle,
}

impl ProcessGroup {
    /// The child starts suspended, so that it can start nothing before it is in the job.
    pub fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        // SAFETY: null asks for the defaults, and the new handle is ours.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second flag, a crash would wait for someone to close a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: both handles are open, and the size is that of `limits`.
        unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            );
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
            NtResumeProcess(child.as_raw_handle());
        }
        let process = child.as_handle().try_clone_to_owned()?;
        Ok((child, ProcessGroup { job, process }))
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    pub fn cpu_time(&self) -> Duration {
        let mut times = [FILETIME::default(); 4];
        let [start, end, kernel, user] = &mut times;
        // SAFETY: the handle is open, and each pointer is to a `FILETIME`.
        unsafe { GetProcessTimes(self.process.as_raw_handle(), start, end, kernel, user) };
        // They count in tenths of a microsecond. 32 bits hold seven minutes, which is past every limit.
        Duration::from_nanos(
            100 * (u64::from(kernel.dwLowDateTime) + u64::from(user.dwLowDateTime)),
        )
    }
}

/// Every job ends with us already.
pub fn kill_all() {}

/// Windows does not end a process for the sake of memory.
pub fn was_killed(_: ExitStatus) -> bool {
    false
}
