//! Lines from a pipe or a file, in whatever form they were saved.

use std::io::{self, Read};

use super::args::{MAX_LINE_LENGTH, TOO_LONG};
use super::error::{CommandError, CommandResult};

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16(Order),
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    LowFirst,
    HighFirst,
}

#[derive(Default)]
pub struct Script {
    encoding: Encoding,
    /// A byte that was read to find the encoding, and is part of the first line.
    peeked: Option<u8>,
    line_number: usize,
    after_cr: bool,
    /// A refused line's remainder is still to be skipped.
    skipping: bool,
}

impl Script {
    /// The number of the line that was read last.
    pub fn line_number(&self) -> usize {
        self.line_number
    }

    /// The next line. What cannot be decoded becomes U+FFFD, which only a comment may hold.
    pub fn read(&mut self) -> CommandResult<Option<String>> {
        let mut input = io::stdin().lock();
        let mut units = Vec::new();
        loop {
            let unit = self.unit(&mut input).map_err(CommandError::Input)?;
            let after_cr = std::mem::replace(&mut self.after_cr, unit == Some(CR));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(LF) if after_cr => {}
                Some(LF | CR) if self.skipping => self.skipping = false,
                Some(_) if self.skipping => {}
                None | Some(LF | CR) => break,
                Some(_) if units.len() == MAX_LINE_LENGTH => {
                    self.line_number += 1;
                    self.skipping = true;
                    return Err(TOO_LONG.into());
                }
                Some(unit) => units.push(unit),
            }
        }
        self.line_number += 1;
        Ok(Some(match self.encoding {
            Encoding::Utf16(_) => String::from_utf16_lossy(&units),
            _ => String::from_utf8_lossy(&Vec::from_iter(units.iter().map(|&unit| unit as u8)))
                .into_owned(),
        }))
    }

    /// One byte of UTF-8, or two of UTF-16.
    fn unit(&mut self, input: &mut impl Read) -> io::Result<Option<u16>> {
        let Some(first) = self.peeked.take().map_or_else(|| byte(input), |byte| Ok(Some(byte)))?
        else {
            return Ok(None);
        };
        match self.encoding {
            Encoding::Utf16(order) => Ok(Some(match (byte(input)?, order) {
                (None, _) => char::REPLACEMENT_CHARACTER as u16,
                (Some(second), Order::LowFirst) => u16::from_le_bytes([first, second]),
                (Some(second), Order::HighFirst) => u16::from_be_bytes([first, second]),
            })),
            Encoding::Unknown if first >= 0xfe => {
                self.encoding = match (first, byte(input)?) {
                    (0xff, Some(0xfe)) => Encoding::Utf16(Order::LowFirst),
                    (0xfe, Some(0xff)) => Encoding::Utf16(Order::HighFirst),
                    (_, second) => {
                        (self.encoding, self.peeked) = (Encoding::Utf8, second);
                        return Ok(Some(first.into()));
                    }
                };
                self.unit(input)
            }
            _ => {
                self.encoding = Encoding::Utf8;
                Ok(Some(first.into()))
            }
        }
    }
}

fn byte(input: &mut impl Read) -> io::Result<Option<u8>> {
    let mut byte = [0];
    match input.read_exact(&mut byte) {
        Ok(()) => Ok(Some(byte[0])),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        Err(error) => Err(error),
    }
}
