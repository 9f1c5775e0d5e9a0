//! The terminal: single keys, the whole screen, and leaving both as they were found.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

pub use crossterm::event::KeyCode as Key;

/// What Ctrl-C, and what Ctrl-D or the end of the input, are reported as.
pub const INTERRUPT: Key = Key::Char('\u{3}');
pub const END_OF_INPUT: Key = Key::Char('\u{4}');

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
static HAS_STATUS_LINE: AtomicBool = AtomicBool::new(false);

/// The window's height and width.
pub fn size() -> (usize, usize) {
    let known = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    known.map_or((24, 80), |(width, height)| (height.into(), width.into()))
}

/// Whether [`Keys`] holds the terminal. A line end must then be written as `\r\n`.
pub fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// While this lives, keys arrive one at a time and are not echoed.
pub struct Keys {
    /// The bytes of standard input, if that is not a terminal.
    piped: Option<Receiver<u8>>,
}

impl Keys {
    pub fn open() -> Keys {
        if io::stdin().is_terminal() {
            let _ = terminal::enable_raw_mode();
            return Keys { piped: None };
        }
        let (sender, bytes) = mpsc::channel();
        std::thread::spawn(move || {
            io::stdin().lock().bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Keys { piped: Some(bytes) }
    }

    /// The next key, unless `limit` passes or the window changes first. Letters are in lower case.
    pub fn wait(&self, limit: Duration) -> Option<Key> {
        if let Some(bytes) = &self.piped {
            return match bytes.recv_timeout(limit) {
                Ok(byte) => Some(Key::Char(byte.to_ascii_lowercase().into())),
                Err(why) => (why == RecvTimeoutError::Disconnected).then_some(END_OF_INPUT),
            };
        }
        let key = match event::poll(limit).and_then(|ready| ready.then(event::read).transpose()) {
            Ok(Some(Event::Key(key))) if key.kind != KeyEventKind::Release => key,
            Ok(_) => return None,
            Err(_) => return Some(END_OF_INPUT),
        };
        let is_plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
        Some(match (key.code, key.modifiers) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => INTERRUPT,
            (KeyCode::Char('d'), KeyModifiers::CONTROL) => END_OF_INPUT,
            (KeyCode::Char(symbol), _) if is_plain => Key::Char(symbol.to_ascii_lowercase()),
            (KeyCode::Char(_), _) => Key::Null,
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
    shown: Vec<String>,
    size: (usize, usize),
}

impl FullScreen {
    pub fn open() -> io::Result<FullScreen> {
        IS_FULL_SCREEN.store(true, Relaxed);
        execute!(io::stdout(), EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(FullScreen { shown: Vec::new(), size: (0, 0) })
    }

    /// Draws `rows` from the top, unless they are there already.
    pub fn draw(&mut self, rows: Vec<String>) -> io::Result<()> {
        if rows == self.shown && size() == self.size {
            return Ok(());
        }
        let mut frame = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            queue!(frame, cursor::MoveTo(0, index as u16), Clear(ClearType::CurrentLine))?;
            write!(frame, "{row}")?;
        }
        (self.shown, self.size) = (rows, size());
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave_full_screen();
    }
}

fn leave_full_screen() {
    if IS_FULL_SCREEN.swap(false, Relaxed) {
        let _ =
            execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, LeaveAlternateScreen);
    }
}

/// Writes over the cursor's row, if standard error is a terminal. What does not fit is cut off.
pub fn show_status_line(text: &str) {
    if io::stderr().is_terminal() {
        HAS_STATUS_LINE.store(true, Relaxed);
        let _ = io::stderr().write_all(format!("\r\x1b[K\x1b[?7l{text}\x1b[?7h").as_bytes());
    }
}

pub fn clear_status_line() {
    if HAS_STATUS_LINE.swap(false, Relaxed) {
        let _ = io::stderr().write_all(b"\r\x1b[K");
    }
}

/// If the program is told to end, it first puts the terminal back as it is now.
pub fn restore_when_killed() {
    #[cfg(unix)]
    {
        use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

        let Ok(settings) = tcgetattr(io::stdin()) else { return };
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGQUIT])
        else {
            return;
        };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                leave_full_screen();
                let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}
