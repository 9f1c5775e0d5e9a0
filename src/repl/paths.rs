//! Paths on a line. Unlike other words, they keep their letter case and may be in quotes.

use super::args::{CommandArgs, normalize, without_punctuation};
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
    let tidy = |text: &str| CommandArgs::split(&without_punctuation(&normalize(text)));
    let (mut done, mut plain) = (Vec::new(), String::new());
    for word in words {
        let path = match split_prefix(word) {
            _ if normalize(&plain).ends_with(SAVE) => word.clone(),
            // A shell leaves a `~` alone in the middle of a word.
            Some((prefix, path)) if path.starts_with("~/") => prefix + &home() + &path[1..],
            Some((prefix, path)) => prefix + path,
            None => {
                plain += &format!(" {word}");
                continue;
            }
        };
        done.extend(tidy(&std::mem::take(&mut plain)));
        done.push(path);
    }
    done.extend(tidy(&plain));
    done
}

fn home() -> String {
    etcetera::home_dir().map_or("~".to_string(), |home| home.display().to_string())
}
