//! Long work: a sign of life on a terminal, and Ctrl-C.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::error::{CommandError, CommandResult};
use crate::message::Message;
use crate::platform::terminal;

const FRAME_MILLIS: u128 = 100;
/// Work that is done within this many frames shows no progress line.
const QUIET_FRAMES: usize = 2;
const BAR_WIDTH: usize = 24;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// At the prompt, Ctrl-C stops the running command. Elsewhere it ends the program, after a moment
/// in which the command can tidy up.
pub fn catch_ctrl_c(is_interactive: bool) {
    let _ = ctrlc::set_handler(move || {
        INTERRUPTED.store(true, Relaxed);
        if !is_interactive {
            std::thread::sleep(Duration::from_millis(300));
            terminal::clear_status_line();
            std::process::exit(130);
        }
    });
}

/// Fails once Ctrl-C has been pressed.
pub fn check_interrupt() -> CommandResult {
    if INTERRUPTED.load(Relaxed) { Err(CommandError::Interrupted) } else { Ok(()) }
}

pub fn clear_interrupt() {
    INTERRUPTED.store(false, Relaxed);
}

/// A line on standard error, which is drawn by [`Progress::tick`] and wiped when this is dropped.
pub struct Progress {
    start: Instant,
    line: Mutex<ProgressLine>,
}

struct ProgressLine {
    label: Message,
    /// The pieces of work that are done, and their total, if the work is counted.
    count: Option<(usize, usize)>,
    /// The frame that was drawn last.
    frame: usize,
}

impl Progress {
    pub fn new(label: Message) -> Progress {
        let line = ProgressLine { label, count: None, frame: QUIET_FRAMES - 1 };
        Progress { start: Instant::now(), line: Mutex::new(line) }
    }

    pub fn set_label(&self, label: Message) {
        lock(&self.line).label = label;
    }

    /// Draws the line if it is time to, and returns whether Ctrl-C has been pressed. Long work
    /// calls this several times a second, as its `cancel` function.
    pub fn tick(&self) -> bool {
        let frame = frame_since(self.start);
        let mut line = lock(&self.line);
        if frame > line.frame {
            line.frame = frame;
            let bar = line.count.map_or(String::new(), |(done, total)| {
                let full = "=".repeat(done * BAR_WIDTH / total.max(1));
                format!("[{full:BAR_WIDTH$}] {done}/{total} ")
            });
            terminal::show_status_line(&format!("{} {bar}{}", spinner(self.start), line.label));
        }
        check_interrupt().is_err()
    }

    /// The same, with a bar that shows how many pieces of the work are done.
    pub fn tick_of(&self, done: usize, total: usize) -> bool {
        lock(&self.line).count = Some((done, total));
        self.tick()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        terminal::clear_status_line();
    }
}

/// The symbol of a spinner that has been turning since `start`.
pub fn spinner(start: Instant) -> char {
    ['-', '\\', '|', '/'][frame_since(start) % 4]
}

fn frame_since(start: Instant) -> usize {
    (start.elapsed().as_millis() / FRAME_MILLIS) as usize
}

fn lock(line: &Mutex<ProgressLine>) -> std::sync::MutexGuard<'_, ProgressLine> {
    line.lock().expect("drawing does not panic")
}
