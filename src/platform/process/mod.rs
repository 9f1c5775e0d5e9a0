//! Child processes: how much they have worked, and ending them with all that they started.
//! Uses std alone.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

pub use system::{end_with_parent, kill_own_tree};

/// A child and its descendants. Ctrl-C does not reach them, and dropping this ends them all.
pub struct Tree {
    pub root: Child,
    group: system::Group,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Tree> {
        system::spawn(command).map(|(root, group)| Tree { root, group })
    }

    pub fn kill(&mut self) {
        self.group.kill();
        let _ = self.root.kill();
        let _ = self.root.wait();
    }

    /// The processor time that the running child has used. On macOS it is zero.
    pub fn work(&self) -> Duration {
        system::processor_time(&self.root)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
