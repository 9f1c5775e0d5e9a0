//! Standard output and standard error, and whether each is in colour.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::error::CommandResult;
use super::pager;
use crate::message::Message;
use crate::platform::terminal::{self, is_dumb};
use crate::text::excerpt::fit;
use crate::text::style::{Style, Tone};
use crate::text::wrap::rows;

const BUFFER_SIZE: usize = 64 << 10;

pub struct Screen {
    /// Output that is not written yet. It waits for the next read, a flush, or a full buffer.
    pending: Vec<u8>,
    /// Whether it waits even then, for the pager.
    is_holding: bool,
    out_style: Style,
    error_style: Style,
    /// Whether a person is looking at standard output.
    pub is_terminal: bool,
    /// Whether a person is typing standard input.
    pub has_keyboard: bool,
}

impl Screen {
    /// `color` is what the flag `--color` asks for, if anything.
    pub fn new(color: Option<bool>) -> Screen {
        // `colored` would decide once for both streams. Each stream's `Style` decides instead.
        colored::control::set_override(true);
        // A console of Windows shows escape codes as text until it is told not to.
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        let is_terminal = io::stdout().is_terminal();
        let style = |is_terminal| Style {
            color: color.or(color_of_environment()).unwrap_or(is_terminal && !is_dumb()),
            window: None,
        };
        Screen {
            pending: Vec::new(),
            is_holding: false,
            out_style: style(is_terminal),
            error_style: style(io::stderr().is_terminal()),
            is_terminal,
            has_keyboard: io::stdin().is_terminal(),
        }
    }

    pub fn style(&self) -> Style {
        Style { window: self.is_terminal.then(|| terminal::size().1), ..self.out_style }
    }

    /// Whether a person can press keys, and the cursor can be moved to draw over what is there.
    pub fn can_redraw(&self) -> bool {
        self.is_terminal && self.has_keyboard && !is_dumb()
    }

    pub fn paint(&self, text: impl Display, tone: Tone) -> String {
        self.out_style.paint(text, tone)
    }

    pub fn print(&mut self, text: impl Display) -> CommandResult {
        Ok(write!(self, "{text}")?)
    }

    pub fn println(&mut self, text: impl Display) -> CommandResult {
        Ok(writeln!(self, "{text}")?)
    }

    /// On a terminal, keeps the output back until [`Screen::release`].
    pub fn hold(&mut self) {
        self.is_holding = self.can_redraw();
    }

    /// Pages what was held, if it is long. Then it is written too, so that it can be scrolled to.
    pub fn release(&mut self) -> CommandResult {
        if std::mem::take(&mut self.is_holding) {
            pager::page(&String::from_utf8_lossy(&self.pending), self.out_style)?;
        }
        Ok(())
    }

    /// Takes back what was printed after the last line end.
    pub fn take_open_line(&mut self) -> String {
        let start = self.pending.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        String::from_utf8_lossy(&self.pending.split_off(start)).into_owned()
    }

    /// Ends a line that was left open.
    pub fn end_line(&mut self) {
        if self.pending.last().is_some_and(|&byte| byte != b'\n') {
            self.pending.push(b'\n');
        }
    }

    /// Writes to standard error, after all that is waiting for standard output.
    pub fn error(&mut self, why: impl Display) {
        self.report(message!(label_error), Tone::Bad, &why);
    }

    /// The same, for what is worth knowing and is no failure.
    pub fn note(&mut self, text: impl Display) {
        self.report(message!(label_note), Tone::Strong, &text);
    }

    fn report(&mut self, label: Message, tone: Tone, text: &dyn Display) {
        let _ = self.flush();
        let window = self.style().window.filter(|_| io::stderr().is_terminal());
        let style = Style { window, ..self.error_style };
        let label = style.paint(style.fixed(label), tone);
        let text = style.fixed(message!(list_space { first: label, next: text }));
        let width = window.unwrap_or(usize::MAX);
        let _ = writeln!(io::stderr(), "{}", rows(&fit(&text, width), width).join("\n"));
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.pending.len() > BUFFER_SIZE {
            self.flush()?;
        }
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.is_holding {
            io::stdout().write_all(&self.pending)?;
            self.pending.clear();
        }
        io::stdout().flush()
    }
}

/// The value of a variable of the environment. It is empty if the variable is not set.
pub fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn color_of_environment() -> Option<bool> {
    match (variable("NO_COLOR").as_str(), variable("CLICOLOR_FORCE").as_str()) {
        ("", "" | "0") => (variable("CLICOLOR") == "0").then_some(false),
        (no_color, _) => Some(no_color.is_empty()),
    }
}
