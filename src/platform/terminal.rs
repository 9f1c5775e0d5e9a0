//! The terminal: single keys, the whole screen, and leaving both as they were found.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossterm::event::{self, Event, KeyEventKind, KeyModifiers};
use crossterm::terminal;
#[cfg(unix)]
use nix::sys::termios;

use super::process::{in_thread, lock};

pub use crossterm::event::KeyCode;

/// What Ctrl-C, and what Ctrl-D or the end of the input, are reported as.
pub const INTERRUPT: KeyCode = KeyCode::Char('\u{3}');
pub const END_OF_INPUT: KeyCode = KeyCode::Char('\u{4}');

// Escape codes. In the first two, the cursor and the wrapping of long lines go off and on too.
const ENTER_FULL_SCREEN: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_FULL_SCREEN: &str = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR_ROW: &str = "\r\x1b[K";
const TO_TOP: &str = "\x1b[H";
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
static HAS_STATUS_LINE: AtomicBool = AtomicBool::new(false);

/// The window's height and width.
pub fn size() -> (usize, usize) {
    match terminal::size() {
        Ok((width @ 1.., height @ 1..)) => (height.into(), width.into()),
        _ => (24, 80),
    }
}

/// While this lives, keys arrive one at a time and are not echoed.
pub struct Keys {
    /// The keys that have come, if standard input is not a terminal.
    piped: Option<Arc<Mutex<VecDeque<KeyCode>>>>,
}

impl Keys {
    pub fn open() -> Keys {
        if io::stdin().is_terminal() {
            let _ = terminal::enable_raw_mode();
            // Raw mode also changes the output, so that a new line would not start at the left.
            #[cfg(unix)]
            if let Ok(mut settings) = termios::tcgetattr(io::stdin()) {
                settings.output_flags |= termios::OutputFlags::OPOST;
                let _ = termios::tcsetattr(io::stdin(), termios::SetArg::TCSANOW, &settings);
            }
            return Keys { piped: None };
        }
        let keys = Arc::new(Mutex::new(VecDeque::new()));
        let piped = Some(keys.clone());
        in_thread(move || {
            for byte in io::stdin().lock().bytes().map_while(Result::ok) {
                lock(&keys).push_back(KeyCode::Char(byte.to_ascii_lowercase().into()));
            }
            lock(&keys).push_back(END_OF_INPUT);
        });
        Keys { piped }
    }

    /// The next key, unless `limit` passes or the window changes first. Letters are in lower case.
    pub fn wait(&self, limit: Duration) -> Option<KeyCode> {
        if let Some(keys) = &self.piped {
            if lock(keys).is_empty() {
                std::thread::sleep(limit);
            }
            return lock(keys).pop_front();
        }
        let key = match event::poll(limit).and_then(|ready| ready.then(event::read).transpose()) {
            Ok(Some(Event::Key(key))) if key.kind != KeyEventKind::Release => key,
            Ok(_) => return None,
            Err(_) => return Some(END_OF_INPUT),
        };
        Some(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => INTERRUPT,
            (KeyCode::Char('d'), KeyModifiers::CONTROL) => END_OF_INPUT,
            (KeyCode::Char(symbol), KeyModifiers::NONE) => {
                KeyCode::Char(symbol.to_ascii_lowercase())
            }
            (KeyCode::Char(_), _) => KeyCode::Null,
            (other, _) => other,
        })
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        if self.piped.is_none() {
            // What was read and not used would otherwise come up the next time.
            while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
            let _ = terminal::disable_raw_mode();
        }
    }
}

/// A screen of our own. Dropping it brings back what was there before.
pub struct FullScreen {
    /// The rows that were drawn last, and the size of the window then.
    shown: (Vec<String>, (usize, usize)),
}

impl FullScreen {
    pub fn open() -> io::Result<FullScreen> {
        IS_FULL_SCREEN.store(true, Relaxed);
        write_now(ENTER_FULL_SCREEN)?;
        Ok(FullScreen { shown: Default::default() })
    }

    /// Draws `rows` from the top, unless they are there already.
    pub fn draw(&mut self, rows: Vec<String>) -> io::Result<()> {
        let frame = (rows, size());
        if frame != self.shown {
            write_now(&format!("{TO_TOP}{CLEAR_ROW}{}", frame.0.join(&format!("\n{CLEAR_ROW}"))))?;
            self.shown = frame;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave_full_screen();
    }
}

pub fn leave_full_screen() {
    if IS_FULL_SCREEN.swap(false, Relaxed) {
        let _ = write_now(LEAVE_FULL_SCREEN);
    }
}

fn write_now(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}

/// Writes over the cursor's row, if standard error is a terminal. What does not fit is cut off.
pub fn show_status_line(text: &str) {
    if io::stderr().is_terminal() && !is_dumb() {
        HAS_STATUS_LINE.store(true, Relaxed);
        let _ = io::stderr().write_all(format!("{CLEAR_ROW}{WRAP_OFF}{text}{WRAP_ON}").as_bytes());
    }
}

pub fn clear_status_line() {
    if HAS_STATUS_LINE.swap(false, Relaxed) {
        let _ = write!(io::stderr(), "{CLEAR_ROW}");
    }
}

/// Whether the terminal knows no escape codes.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}
