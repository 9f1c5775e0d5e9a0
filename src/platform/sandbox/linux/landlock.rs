//! Which files a process may use. The numbers are those of the kernel's `linux/landlock.h`.

use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use crate::platform::sandbox::rights::Sandbox;

const EXECUTE: u64 = 1;
const WRITE_FILE: u64 = 1 << 1;
const READ_FILE: u64 = 1 << 2;
const READ_DIR: u64 = 1 << 3;
const MAKE_DEVICE: u64 = 1 << 6 | 1 << 11;

/// What every program needs in order to start.
const SYSTEM: [&str; 8] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/dev/urandom",
];

#[repr(C, packed)]
struct Rule {
    rights: u64,
    file: i32,
}

pub struct Ruleset(OwnedFd);

impl Ruleset {
    /// `None` if the kernel has no Landlock.
    pub fn new(sandbox: &Sandbox) -> Option<Ruleset> {
        // SAFETY: with no attributes and the flag 1, this only asks for Landlock's version.
        let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_u64, 0_u64, 1) };
        // Versions 2 and 3 each added a right, and version 6 keeps signals inside.
        let all = (1_u64 << (12 + version.clamp(1, 3))) - 1;
        let guarded = [all, 0, if version >= 6 { 0b11 } else { 0 }];
        // SAFETY: the size is that of `guarded`, and a result that is no error is a new descriptor.
        let ruleset = unsafe {
            let size = size_of_val(&guarded);
            let fd = libc::syscall(libc::SYS_landlock_create_ruleset, &guarded, size, 0);
            (fd >= 0).then(|| Ruleset(OwnedFd::from_raw_fd(fd as i32)))?
        };
        for path in SYSTEM.iter().map(Path::new).chain(sandbox.readable.iter().map(Path::new)) {
            ruleset.allow(path, EXECUTE | READ_FILE | if path.is_dir() { READ_DIR } else { 0 });
        }
        ruleset.allow(Path::new("/dev/null"), READ_FILE | WRITE_FILE);
        ruleset.allow(sandbox.folder, all & !MAKE_DEVICE);
        Some(ruleset)
    }

    /// Call this in the child.
    pub fn enforce(&self) {
        // SAFETY: the path ends in a zero, and the rest are plain numbers.
        unsafe {
            // Rust's runtime reads this file to recognise a stack overflow.
            let maps = libc::open(c"/proc/self/maps".as_ptr(), libc::O_PATH | libc::O_CLOEXEC);
            self.add(Rule { rights: READ_FILE, file: maps });
            libc::syscall(libc::SYS_landlock_restrict_self, self.0.as_raw_fd(), 0);
        }
    }

    /// A path that does not exist needs no rule.
    fn allow(&self, path: &Path, rights: u64) {
        if let Ok(file) = File::options().read(true).custom_flags(libc::O_PATH).open(path) {
            self.add(Rule { rights, file: file.as_raw_fd() });
        }
    }

    fn add(&self, rule: Rule) {
        // SAFETY: 1 says that the pointer is to a rule of this layout.
        unsafe { libc::syscall(libc::SYS_landlock_add_rule, self.0.as_raw_fd(), 1, &rule, 0) };
    }
}
