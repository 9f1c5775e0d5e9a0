//! A pseudo-terminal with the program on its far side.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub struct Terminal {
    child: Child,
    keyboard: File,
    arrivals: Receiver<Vec<u8>>,
    /// Output that no `expect` has used up yet.
    unread: Vec<u8>,
}

impl Terminal {
    pub fn start(mut command: Command) -> Terminal {
        let (mut near, mut far) = (0, 0);
        let mut size = libc::winsize { ws_row: 40, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: `openpty` gives two new descriptors, which the files then own.
        let (near, far) = unsafe {
            assert_eq!(
                libc::openpty(&mut near, &mut far, null_mut(), null_mut(), &raw mut size),
                0
            );
            (File::from_raw_fd(near), File::from_raw_fd(far))
        };
        command.stdin(far.try_clone().unwrap()).stdout(far.try_clone().unwrap()).stderr(far);
        // SAFETY: both are single system calls. They make Ctrl-C reach the child as a signal.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let (sender, arrivals) = mpsc::channel();
        let mut screen = near.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Terminal { child: command.spawn().unwrap(), keyboard: near, arrivals, unread: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the prompt, and then presses keys.
    #[track_caller]
    pub fn type_in(&mut self, keys: &str) {
        // The line editor switches bracketed paste on once it is ready.
        self.expect("\x1b[?2004h");
        self.press(keys);
    }

    /// Waits for `wanted`, and returns what came before it.
    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> String {
        loop {
            if let Some(at) =
                self.unread.windows(wanted.len()).position(|bytes| bytes == wanted.as_bytes())
            {
                let used: Vec<u8> = self.unread.drain(..at + wanted.len()).collect();
                return String::from_utf8_lossy(&used[..at]).into_owned();
            }
            match self.arrivals.recv_timeout(Duration::from_secs(60)) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("no {wanted:?} in {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    /// Presses Ctrl-D at the prompt, and sees the program end well.
    pub fn leave(mut self) {
        self.type_in("\x04");
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
