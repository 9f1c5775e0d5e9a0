//! Single key presses, with a time limit on the wait.

pub use system::Keys;

/// What Ctrl-C is while [`Keys`] holds the terminal.
pub const CTRL_C: u8 = 3;
/// What Ctrl-D is, and what the end of the input is reported as.
pub const CTRL_D: u8 = 4;

#[cfg(unix)]
mod system {
    use std::mem::MaybeUninit;
    use std::time::Duration;

    /// While this lives, keys arrive one at a time and are not echoed.
    pub struct Keys {
        before: Option<libc::termios>,
    }

    impl Keys {
        /// Takes hold of the terminal, if standard input is one.
        pub fn open() -> Keys {
            let mut settings = MaybeUninit::uninit();
            // SAFETY: `tcgetattr` fills the settings in whenever it returns 0.
            let before = unsafe {
                (libc::tcgetattr(0, settings.as_mut_ptr()) == 0).then(|| settings.assume_init())
            };
            if let Some(mut raw) = before {
                raw.c_lflag &= !(libc::ICANON | libc::ECHO | libc::ISIG);
                raw.c_cc[libc::VMIN] = 1;
                apply(&raw);
            }
            Keys { before }
        }

        /// The next key, unless `limit` passes first.
        pub fn wait(&self, limit: Duration) -> Option<u8> {
            let mut input = libc::pollfd { fd: 0, events: libc::POLLIN, revents: 0 };
            // SAFETY: the pointer is to one `pollfd`.
            if unsafe { libc::poll(&mut input, 1, limit.as_millis() as i32) } <= 0 {
                return None;
            }
            let mut key = super::CTRL_D;
            // SAFETY: the pointer is to one byte. If nothing is read, the input has ended.
            unsafe { libc::read(0, (&raw mut key).cast(), 1) };
            Some(key)
        }
    }

    impl Drop for Keys {
        fn drop(&mut self) {
            self.before.iter().for_each(apply);
        }
    }

    fn apply(settings: &libc::termios) {
        // SAFETY: the settings came from `tcgetattr`.
        unsafe { libc::tcsetattr(0, libc::TCSANOW, settings) };
    }
}

#[cfg(windows)]
mod system {
    use std::time::{Duration, Instant};

    unsafe extern "C" {
        safe fn _kbhit() -> i32;
        safe fn _getch() -> i32;
    }

    /// Reads keys from the console, one at a time and without echo.
    pub struct Keys;

    impl Keys {
        /// The C runtime needs no setting up.
        pub fn open() -> Keys {
            Keys
        }

        /// The next key, unless `limit` passes first.
        pub fn wait(&self, limit: Duration) -> Option<u8> {
            let start = Instant::now();
            while _kbhit() == 0 {
                if start.elapsed() >= limit {
                    return None;
                }
                std::thread::sleep(Duration::from_millis(5));
            }
            Some(_getch() as u8)
        }
    }
}
