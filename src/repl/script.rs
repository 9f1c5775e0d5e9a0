//! Lines from a pipe or a file: UTF-8, or UTF-16 with its byte-order mark, with any line ends.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use super::error::{CommandError, CommandResult};
use super::session::{Input, MAX_LINE_LENGTH};

pub struct Script {
    /// `None` after the end of the input.
    decoder: Option<Decoder>,
    decoded: String,
    line_number: usize,
    after_cr: bool,
    /// Whether the rest of a line that was too long is still to come.
    is_skipping: bool,
}

impl Script {
    pub fn new() -> Script {
        Script {
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::with_capacity(64),
            line_number: 0,
            after_cr: false,
            is_skipping: false,
        }
    }

    /// This takes a byte at a time, so that what follows a line is still there for a command that
    /// reads standard input itself. What cannot be decoded becomes U+FFFD.
    fn next_char(&mut self) -> io::Result<Option<char>> {
        while let (true, Some(decoder)) = (self.decoded.is_empty(), &mut self.decoder) {
            let byte = io::stdin().lock().bytes().next().transpose()?;
            let _ = decoder.decode_to_string(byte.as_slice(), &mut self.decoded, byte.is_none());
            self.decoder.take_if(|_| byte.is_none());
        }
        Ok((!self.decoded.is_empty()).then(|| self.decoded.remove(0)))
    }
}

impl Input for Script {
    fn read_line(&mut self, _prompt: &str) -> CommandResult<Option<String>> {
        let mut line = String::new();
        while line.len() <= MAX_LINE_LENGTH {
            let symbol = self.next_char().map_err(CommandError::Input)?;
            let after_cr = std::mem::replace(&mut self.after_cr, symbol == Some('\r'));
            match symbol {
                None if line.is_empty() => return Ok(None),
                Some('\n') if after_cr => {}
                Some(symbol) if self.is_skipping => self.is_skipping = !"\r\n".contains(symbol),
                None | Some('\r' | '\n') => break,
                Some(symbol) => line.push(symbol),
            }
        }
        self.is_skipping = line.len() > MAX_LINE_LENGTH;
        self.line_number += 1;
        Ok(Some(line))
    }

    fn line_number(&self) -> Option<usize> {
        Some(self.line_number)
    }
}
