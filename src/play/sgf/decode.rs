//! From bytes to text.
//!
//! All that makes a game is ASCII, so other characters need not be understood: those that are not
//! Unicode become U+FFFD. But in GBK a character takes two bytes, and the second may look like `\`
//! or `]`. Taken alone, it would move the end of a value.

use std::cmp::Reverse;

use crate::ch5::{TokenKind, property, tokens};

/// The text of a file, with `\n` for each line end.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| other_than_utf8(bytes)),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&Vec::from_iter(
        bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])),
    ))
}

/// Many files do not name their character set, or name the wrong one. A wrong reading leaves stray
/// characters or swallows values, so unless the file says GBK, the tidier reading is taken.
fn other_than_utf8(bytes: &[u8]) -> String {
    let (single, double) = (String::from_utf8_lossy(bytes).into_owned(), two_bytes_each(bytes));
    let named = property(&tokens(&double), "CA").unwrap_or_default();
    let is_gbk = named.trim().to_uppercase().starts_with("GB");
    if is_gbk || untidiness(&double) <= untidiness(&single) { double } else { single }
}

fn two_bytes_each(bytes: &[u8]) -> String {
    let (mut text, mut bytes) = (String::new(), bytes.iter().peekable());
    while let Some(&byte) = bytes.next() {
        if byte.is_ascii() {
            text.push(byte.into());
        } else {
            bytes.next_if(|&&second| second >= 0x40);
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
    text
}

fn untidiness(text: &str) -> (usize, Reverse<usize>) {
    // What stands before the game is not SGF, and so says nothing.
    let tokens = tokens(&text[text.find('(').unwrap_or(0)..]);
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    (count(TokenKind::Stray) + count(TokenKind::Unclosed), Reverse(count(TokenKind::Value)))
}
