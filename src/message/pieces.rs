//! The pieces that are translated one by one, and the files that hold their translations:
//!
//! ```text
//! @ 5c1f0e6b2a9d4c83 The first words of the English, for whoever reads this file
//! The translation, on as many lines as it needs.
//! ```
//!
//! The number is the [`checksum`] of the English. If that changes, the translation is not used.

use std::collections::HashMap;
use std::ops::Range;

/// Each translation in `file`, by its checksum.
pub fn read_translations(file: &str) -> HashMap<&str, &str> {
    let mut translations = HashMap::new();
    for piece in file.trim_start_matches("@ ").split("\n@ ") {
        let (head, text) = piece.split_once('\n').unwrap_or_default();
        translations.insert(head.split(' ').next().unwrap_or_default(), text.trim_end());
    }
    translations
}

/// The bytes of each piece of a Markdown page. A piece is a paragraph, a comment in a block of
/// Rust or C, or a whole block of another kind. So code is never in one.
pub fn pieces(page: &str) -> Vec<Range<usize>> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    // Inside a block, its backticks and its kind.
    let mut fence: Option<(&str, &str)> = None;
    let mut start = 0;
    for line in page.split('\n') {
        let ticks = line.len() - line.trim_start_matches('`').len();
        let block = fence.or((ticks >= 3).then(|| line.split_at(ticks)));
        let column = match block {
            Some((_, kind)) if kind.starts_with("rust") || kind == "c" => {
                format!(" {line}").find(" //")
            }
            None if line.is_empty() => None,
            _ => Some(0),
        };
        if let Some(column) = column {
            let end = start + line.len();
            match pieces.last_mut() {
                Some(last) if last.end + 1 == start && line[..column].trim().is_empty() => {
                    last.end = end
                }
                _ => pieces.push(start + column..end),
            }
        }
        fence = block.filter(|(ticks, _)| fence.is_none() || line != *ticks);
        start += line.len() + 1;
    }
    pieces
}

/// FNV-1a, which unlike std's hash stays the same in every release of Rust. It skips what a
/// formatter adds and removes.
pub fn checksum(bytes: &[u8]) -> String {
    let kept = bytes.iter().filter(|byte| !byte.is_ascii_whitespace() && !b",;{}".contains(byte));
    let hash = kept.fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
