//! The input and the output of a scripted dialogue, which notice how they are used.

use std::cell::RefCell;
use std::io::{self, BufRead, Read, Write};
use std::panic::resume_unwind;

use super::trace::echo;

/// What has been written, and how that goes with the reading.
#[derive(Default)]
pub struct Talk {
    pub printed: Vec<u8>,
    /// How much of that had been written at the last flush, and when the last line was read.
    flushed: usize,
    answered: Option<usize>,
    /// The names of the notes to send.
    pub noticed: Vec<&'static str>,
}

impl Talk {
    fn notice(&mut self, name: &'static str, is_so: bool) {
        if is_so && !self.noticed.contains(&name) {
            self.noticed.push(name);
        }
    }

    fn line_is_read(&mut self) {
        let written = self.printed.len();
        self.notice("unflushed_prompt", self.flushed < written && !self.printed.ends_with(b"\n"));
        self.notice("silent_retry", self.answered == Some(written));
        self.notice("no_prompt", written == 0);
        self.answered = Some(written);
    }
}

pub struct Transcript<'a>(pub &'a RefCell<Talk>);

impl Write for Transcript<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        echo(bytes);
        self.0.borrow_mut().printed.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut talk = self.0.borrow_mut();
        talk.flushed = talk.printed.len();
        Ok(())
    }
}

/// Input that ends, and that unwinds a caller who will not take the hint.
pub struct ScriptedInput<'a> {
    pub unread: &'a [u8],
    pub reads_past_end: u32,
    pub talk: &'a RefCell<Talk>,
}

pub struct Endless;

impl BufRead for ScriptedInput<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            self.reads_past_end += 1;
            if self.reads_past_end > 50 {
                resume_unwind(Box::new(Endless));
            }
        }
        let mut lines = self.unread.split_inclusive(|&byte| byte == b'\n');
        Ok(lines.next().unwrap_or_default())
    }

    fn consume(&mut self, amount: usize) {
        if self.unread[..amount].ends_with(b"\n") {
            self.talk.borrow_mut().line_is_read();
        }
        echo(&self.unread[..amount]);
        self.unread = &self.unread[amount..];
    }

    fn read_line(&mut self, line: &mut String) -> io::Result<usize> {
        self.talk.borrow_mut().notice("reused_buffer", !line.is_empty());
        let mut bytes = Vec::new();
        self.read_until(b'\n', &mut bytes)?;
        line.push_str(&String::from_utf8_lossy(&bytes));
        Ok(bytes.len())
    }
}

impl Read for ScriptedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
