//! Standard output and standard error, and whether each is in colour.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use super::error::CommandResult;
use super::pager;
use crate::platform::terminal;
use crate::text::style::{Style, Tone};

/// The `--color` flag.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

pub struct Screen {
    out: BufWriter<Stdout>,
    /// Output that waits until its length is known.
    held: Option<Vec<u8>>,
    color: bool,
    color_errors: bool,
    /// Whether a person is looking at standard output.
    pub is_terminal: bool,
}

impl Screen {
    pub fn new(choice: Color) -> Screen {
        // colored would decide once for both streams, and by other rules. We decide instead.
        colored::control::set_override(true);
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        Screen {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            held: None,
            color: wants_color(choice, io::stdout()),
            color_errors: wants_color(choice, io::stderr()),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn style(&self) -> Style {
        Style { color: self.color, window: self.is_terminal.then(|| terminal::size().1) }
    }

    /// Whether a person can press keys, and the cursor can be moved to draw over what is there.
    pub fn can_redraw(&self) -> bool {
        self.is_terminal && io::stdin().is_terminal() && !is_dumb()
    }

    pub fn paint(&self, text: impl Display, tone: Tone) -> String {
        Style { color: self.color, window: None }.paint(text, tone)
    }

    pub fn print(&mut self, text: impl Display) -> CommandResult {
        Ok(write!(self, "{text}")?)
    }

    pub fn println(&mut self, text: impl Display) -> CommandResult {
        Ok(writeln!(self, "{text}")?)
    }

    /// On a terminal, keeps the output back until [`Screen::release`].
    pub fn hold(&mut self) {
        self.held = self.can_redraw().then(Vec::new);
    }

    /// Pages what was held, if it is long. Then it is written too, so that it can be scrolled to.
    pub fn release(&mut self) -> io::Result<()> {
        let Some(bytes) = self.held.take() else { return Ok(()) };
        self.out.flush()?;
        pager::page(&String::from_utf8_lossy(&bytes), self.style())?;
        self.write_all(&bytes)
    }

    /// Writes to standard error, after all that is waiting for standard output.
    pub fn error(&mut self, why: impl Display) {
        self.aside("error:", Tone::Bad, &why);
    }

    /// The same, for what is worth knowing and is no failure.
    pub fn note(&mut self, text: impl Display) {
        self.aside("note:", Tone::Strong, &text);
    }

    fn aside(&mut self, label: &str, tone: Tone, text: &dyn Display) {
        let _ = self.out.flush();
        let label = if self.color_errors { tone.paint(label) } else { label.to_string() };
        let _ = writeln!(io::stderr(), "{label} {text}");
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.held {
            Some(held) => held.write(bytes),
            None if self.is_terminal && terminal::is_raw() => {
                let lines = Vec::from_iter(bytes.split(|&byte| byte == b'\n'));
                self.out.write_all(&lines.join(&b"\r\n"[..])).map(|()| bytes.len())
            }
            None => self.out.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

fn wants_color(choice: Color, stream: impl IsTerminal) -> bool {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    match choice {
        Color::Auto if set("NO_COLOR").is_some() => false,
        Color::Auto if set("CLICOLOR_FORCE").is_some_and(|value| value != "0") => true,
        Color::Auto if set("CLICOLOR").is_some_and(|value| value == "0") => false,
        Color::Auto => stream.is_terminal() && !is_dumb(),
        _ => choice == Color::Always,
    }
}
