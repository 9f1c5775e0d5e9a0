//! Long work: a sign of life on a terminal, and Ctrl-C.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::error::{CommandError, CommandResult};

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
pub fn check_interrupt() -> CommandResult {
    if INTERRUPTED.load(Relaxed) { Err(CommandError::Interrupted) } else { Ok(()) }
}

pub fn clear_interrupt() {
    INTERRUPTED.store(false, Relaxed);
}

/// A line on standard error. It appears only if the work lasts, and is wiped when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// The thread that moves the line ends when this is dropped.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For work of unknown length.
    pub fn spinner() -> Progress {
        Progress::styled(None, "{spinner} {msg:60!}")
    }

    /// For `total` pieces of work.
    pub fn bar(total: usize) -> Progress {
        Progress::styled(Some(total as u64), "[{bar:24}] {pos}/{len} {msg:32!}")
    }

    fn styled(total: Option<u64>, template: &str) -> Progress {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let style = ProgressStyle::with_template(template).expect("a valid template");
        bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        let ticker = std::io::stderr().is_terminal().then(|| {
            let ((sender, ended), bar) = (mpsc::channel(), bar.clone());
            let goes_on = move |wait| {
                ended.recv_timeout(Duration::from_millis(wait)) == Err(RecvTimeoutError::Timeout)
            };
            let thread = std::thread::spawn(move || {
                if goes_on(200) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while goes_on(100) {
                        bar.tick();
                    }
                }
            });
            (sender, thread)
        });
        Progress { bar, ticker }
    }

    /// Says how far the work is, and returns whether Ctrl-C has been pressed.
    pub fn tick(&self, done: usize, message: impl FnOnce() -> String) -> bool {
        if self.ticker.is_some() {
            self.bar.set_message(message());
            self.bar.set_position(done as u64);
        }
        check_interrupt().is_err()
    }

    /// The same, for work whose length comes to be known on the way.
    pub fn tick_of(&self, done: usize, total: usize, message: &str) -> bool {
        self.bar.set_length(total as u64);
        self.tick(done, || message.to_string())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.ticker.take() {
            drop(sender);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
