//! Paths on a line. Unlike other words, they keep their letter case and may be in quotes.

use super::args::{normalize, without_punctuation};
use crate::boards::parse_size;
use crate::play::player::PATH_PREFIXES;

/// The flag that a path follows.
const SAVE: &str = "--save";

/// Splits a word such as `exec:./Brain` into its normalized prefix and its path.
pub fn split_prefix(word: &str) -> Option<(String, &str)> {
    let prefix = word.split_inclusive([':', '：', '=']).next()?;
    let (normalized, path) = (normalize(prefix), &word[prefix.len()..]);
    (PATH_PREFIXES.contains(&&*normalized) || normalized.strip_suffix('=') == Some(SAVE))
        .then_some((normalized, path))
}

/// Splits at spaces, except inside quotes or after a backslash. Nothing is normalized.
pub fn split(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let at_start = |word: &str| split_prefix(word).map_or(word, |(_, path)| path).is_empty();
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            _ if quote == Some(symbol) => quote = None,
            '"' | '\'' if quote.is_none() && at_start(&word) => quote = Some(symbol),
            '\\' if quote.is_none() && symbols.peek() == Some(&' ') => word.extend(symbols.next()),
            '~' if matches!(symbols.peek(), Some('/' | '\\')) && at_start(&word) => word += &home(),
            _ if symbol.is_whitespace() && quote.is_none() => words.push(std::mem::take(&mut word)),
            _ => word.push(symbol),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// Tidies `words` as any other line, except for the paths among them.
pub fn normalize_words(words: &[String]) -> Vec<String> {
    let mut done = Vec::new();
    for word in words {
        match split_prefix(word) {
            _ if done.last().is_some_and(|last| last == SAVE) => done.push(word.clone()),
            // A shell leaves a `~` alone in the middle of a word.
            Some((prefix, path)) if path.starts_with("~/") => {
                done.push(prefix + &home() + &path[1..])
            }
            Some((prefix, path)) => done.push(prefix + path),
            None => {
                for piece in without_punctuation(&normalize(word)).split_whitespace() {
                    match done.last_mut() {
                        Some(last) if continues_size(last, piece) => last.push_str(piece),
                        _ => done.push(piece.to_string()),
                    }
                }
            }
        }
    }
    done
}

/// Whether the two words are parts of one size, such as `4 x 4`.
fn continues_size(last: &str, next: &str) -> bool {
    // The 0 stands for the columns, which may still be to come.
    (last.ends_with(['x', '*']) || next.starts_with(['x', '*']))
        && parse_size(&format!("{last}{next}0")).is_some()
}

fn home() -> String {
    etcetera::home_dir().map_or("~".to_string(), |home| home.display().to_string())
}
