//! The lines that pass between this program and the child that holds a learner's code.
//!
//! To the child go lines of `PART ARGS`. Back come lines of `MARKER`, one letter for the [`Kind`],
//! and escaped text. Whatever else the child writes was printed by the learner's code.

use std::io::{self, Write};

/// Starts every message from the child.
pub const MARKER: &str = "\u{1}arraycade ";

/// What a message from the child is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The child has started, and the clock may run.
    Ready,
    /// A probe's result.
    Value,
    /// A panic: its place, a line break, and its message.
    Panic,
    /// A live program wants a line.
    Read,
    /// A live program wrote this.
    Write,
}

const KINDS: [Kind; 5] = [Kind::Ready, Kind::Value, Kind::Panic, Kind::Read, Kind::Write];

/// No right answer comes near this many bytes, so a longer one is cut short.
const LONGEST: usize = 64 << 10;

/// Sends a message from the child at once, so that a later crash is blamed on the right case.
pub fn send(kind: Kind, text: &str) {
    let end = (0..=LONGEST.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    let line = format!("{MARKER}{}{}\n", kind as u8, escape(&text[..end.unwrap_or(0)]));
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(line.as_bytes());
    let _ = stdout.flush();
}

/// Reads what follows the marker.
pub fn receive(message: &str) -> Option<(Kind, String)> {
    let (digit, text) = message.split_at_checked(1)?;
    let kind = KINDS.get(digit.parse::<usize>().ok()?)?;
    Some((*kind, unescape(text.strip_suffix('\n')?)))
}

/// Fits any text on one line, by swapping line ends for two control characters.
pub fn escape(text: &str) -> String {
    text.replace('\n', "\u{2}").replace('\r', "\u{3}")
}

/// Undoes [`escape`].
pub fn unescape(line: &str) -> String {
    line.replace('\u{2}', "\n").replace('\u{3}', "\r")
}
