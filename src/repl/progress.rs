//! Long work: a sign of life on a terminal, and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::stop::Stop;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// At the prompt, Ctrl-C stops the running command. Elsewhere it ends the program, after a moment
/// in which the command can tidy up.
pub fn catch_ctrl_c(is_interactive: bool) {
    let _ = ctrlc::set_handler(move || {
        INTERRUPTED.store(true, Relaxed);
        if !is_interactive {
            std::thread::sleep(Duration::from_millis(300));
            std::process::exit(130);
        }
    });
}

/// Fails once Ctrl-C has been pressed.
pub fn carry_on() -> Result<(), Stop> {
    if INTERRUPTED.load(Relaxed) { Err(Stop::Interrupted) } else { Ok(()) }
}

pub fn forget_ctrl_c() {
    INTERRUPTED.store(false, Relaxed);
}

/// A line on standard error. It appears only if the work lasts, and is wiped when dropped.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
}

impl Progress {
    /// For work of unknown length.
    pub fn spinner() -> Progress {
        Progress::styled(ProgressBar::new_spinner(), "{spinner} {wide_msg}")
    }

    /// For `total` pieces of work.
    pub fn bar(total: usize) -> Progress {
        Progress::styled(ProgressBar::new(total as u64), "[{bar:24}] {pos}/{len} {wide_msg}")
    }

    fn styled(bar: ProgressBar, template: &str) -> Progress {
        let style = ProgressStyle::with_template(template).expect("a valid template");
        bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        Progress { bar, start: Instant::now() }
    }

    /// Shows how far the work is, and returns whether Ctrl-C has been pressed.
    pub fn tick(&self, done: usize, message: impl FnOnce() -> String) -> bool {
        if !self.bar.is_hidden() && self.start.elapsed() > Duration::from_millis(150) {
            self.bar.set_message(message());
            self.bar.update(|state| state.set_pos(done as u64));
        }
        carry_on().is_err()
    }

    /// Runs `print` with the line out of the way.
    pub fn pause<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
