//! Long work: a sign of life on a terminal, and Ctrl-C.

use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

use super::error::{CommandError, CommandResult};
use crate::message::Message;
use crate::platform::{signals, terminal};

const FRAME_MILLIS: usize = 100;
const BAR_WIDTH: usize = 24;

/// Fails once Ctrl-C has been pressed.
pub fn check_interrupt() -> CommandResult {
    if signals::is_interrupted() { Err(CommandError::Interrupted) } else { Ok(()) }
}

/// A `cancel` function for long work. Calling it draws `label`, and dropping it wipes that.
pub fn busy(label: Message) -> impl Fn() -> bool {
    let progress = Progress::new(label);
    move || progress.tick()
}

/// A line on standard error, which is drawn by [`Progress::tick`] and wiped when this is dropped.
/// What a command prints waits in the `Screen`, so this may live until the command ends.
pub struct Progress(Mutex<ProgressLine>);

struct ProgressLine {
    start: Instant,
    label: Message,
    /// Empty, unless the work is counted.
    bar: String,
    /// The frame that was drawn last. It starts at 1, so that quick work draws nothing.
    frame: usize,
}

impl Progress {
    pub fn new(label: Message) -> Progress {
        Progress(Mutex::new(ProgressLine {
            start: Instant::now(),
            label,
            bar: String::new(),
            frame: 1,
        }))
    }

    pub fn set_label(&self, label: Message) {
        self.line().label = label;
    }

    /// Draws the line if it is time to, and returns whether Ctrl-C has been pressed. Long work
    /// calls this several times a second, as its `cancel` function.
    pub fn tick(&self) -> bool {
        let ProgressLine { start, label, bar, frame } = &mut *self.line();
        let now = start.elapsed().as_millis() as usize / FRAME_MILLIS;
        if now > *frame && !signals::is_interrupted() {
            *frame = now;
            terminal::show_status_line(&format!("{} {bar}{label}", spinner(now)));
        }
        signals::is_interrupted()
    }

    /// The same, with a bar that shows how many pieces of the work are done.
    pub fn tick_of(&self, done: usize, total: usize) -> bool {
        let full = "=".repeat(done * BAR_WIDTH / total.max(1));
        self.line().bar = format!("[{full:BAR_WIDTH$}] {done}/{total} ");
        self.tick()
    }

    fn line(&self) -> MutexGuard<'_, ProgressLine> {
        self.0.lock().expect("drawing does not panic")
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        terminal::clear_status_line();
    }
}

pub fn spinner(frame: usize) -> char {
    ['-', '\\', '|', '/'][frame % 4]
}
