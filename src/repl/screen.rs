//! Standard output and standard error, and whether each is in colour.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use console::Term;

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
    color: bool,
    color_errors: bool,
    /// Whether a person is looking at standard output.
    pub is_terminal: bool,
}

impl Screen {
    pub fn new(choice: Color) -> Screen {
        // colored would decide once for both streams, and by other rules. We decide instead.
        colored::control::set_override(true);
        Screen {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            color: wants_color(choice, &Term::stdout()),
            color_errors: wants_color(choice, &Term::stderr()),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn style(&self) -> Style {
        Style { color: self.color, window: self.window().map(|(_, width)| width) }
    }

    /// Whether the cursor can be moved, to draw over what is there.
    pub fn can_redraw(&self) -> bool {
        self.is_terminal && !is_dumb()
    }

    /// The window's height and width, on a terminal.
    pub fn window(&self) -> Option<(usize, usize)> {
        let (height, width) = self.is_terminal.then(|| Term::stdout().size())?;
        Some((height.into(), width.into()))
    }

    pub fn paint(&self, text: &str, tone: Tone) -> String {
        if self.color { tone.paint(text) } else { text.to_string() }
    }

    /// Writes to standard error, after all that is waiting for standard output.
    pub fn error(&mut self, why: &str) {
        let _ = self.out.flush();
        let label =
            if self.color_errors { Tone::Bad.paint("error:") } else { "error:".to_string() };
        let _ = writeln!(io::stderr(), "{label} {why}");
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

fn wants_color(choice: Color, stream: &Term) -> bool {
    // On Windows, asking also switches escape codes on.
    let _ = stream.features().colors_supported();
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    match choice {
        Color::Auto if set("NO_COLOR").is_some() => false,
        Color::Auto if set("CLICOLOR_FORCE").is_some_and(|value| value != "0") => true,
        Color::Auto => stream.is_term() && !is_dumb(),
        _ => choice == Color::Always,
    }
}
