//! A pseudo-terminal of 80 by 24, with the program on its far side.

use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{self, Pty};

pub struct Terminal {
    pub child: Child,
    pub pty: Arc<Pty>,
    arrivals: Receiver<Vec<u8>>,
    /// Output that no `expect` has used up yet.
    unread: Vec<u8>,
    /// What a person would see of all the output so far.
    pub display: vt100::Parser,
}

impl Terminal {
    pub fn start(command: Command) -> Terminal {
        let (pty, far) = blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let mut inside = blocking::Command::new(command.get_program()).args(command.get_args());
        inside = inside.current_dir(command.get_current_dir().unwrap());
        for (name, value) in command.get_envs() {
            inside = if let Some(value) = value {
                inside.env(name, value)
            } else {
                inside.env_remove(name)
            };
        }
        let (child, pty) = (inside.spawn(far).unwrap(), Arc::new(pty));
        let ((sender, arrivals), reader) = (mpsc::channel(), pty.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Terminal {
            child,
            pty,
            arrivals,
            unread: Vec::new(),
            display: vt100::Parser::new(24, 80, 0),
        }
    }

    pub fn press(&mut self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// Also waits until the redraw is over: crossterm holds back a key that arrives together with a resize.
    pub fn resize(&mut self, rows: u16, cols: u16) {
        self.display.screen_mut().set_size(rows, cols);
        self.pty.resize(Size::new(rows, cols)).unwrap();
        assert!(self.receive(Duration::from_secs(90)), "no redraw");
        while self.receive(Duration::from_secs(1)) {}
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
            assert!(self.receive(Duration::from_secs(90)), "no {wanted:?} on\n{}", self.screen());
        }
    }

    /// Waits until the screen shows `wanted` and is at rest, and returns it.
    #[track_caller]
    pub fn see(&mut self, wanted: &str) -> String {
        loop {
            let is_there = self.screen().contains(wanted) && !is_checking(&self.screen());
            if !self.receive(Duration::from_millis(if is_there { 100 } else { 90_000 })) {
                assert!(is_there, "no {wanted:?} on\n{}", self.screen());
                return self.screen();
            }
        }
    }

    fn screen(&self) -> String {
        self.display.screen().rows(0, u16::MAX).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    fn receive(&mut self, limit: Duration) -> bool {
        let Ok(bytes) = self.arrivals.recv_timeout(limit) else { return false };
        self.display.process(&bytes);
        self.unread.extend(bytes);
        true
    }

    /// Presses Ctrl-D at the prompt, and sees the program end well.
    pub fn leave(mut self) {
        self.type_in("\x04");
        assert!(self.child.wait().unwrap().success());
    }
}

/// Whether `watch` is at work. It says so in its third row, before a spinner.
fn is_checking(screen: &str) -> bool {
    let row = screen.lines().nth(2).unwrap_or_default();
    ['-', '\\', '|', '/'].iter().any(|spinner| row.contains(&format!(" {spinner} ─")))
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
