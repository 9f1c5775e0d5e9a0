//! A line as people type it, turned into clean words. Only this and `paths` tidy input.

use std::time::Duration;

use super::error::{CommandError, CommandResult};
use crate::boards::parse_size;
use crate::message::{Key, Message, excerpt, half_width};

const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

/// The same as [`to_half_width`], in lower case.
pub fn normalize(text: &str) -> String {
    to_half_width(text).to_lowercase()
}

/// The text with full-width forms replaced by ASCII, and without invisible characters.
pub fn to_half_width(text: &str) -> String {
    text.replace(INVISIBLE, "").replace('×', "x").chars().map(half_width).collect()
}

/// The line without its comment, which starts at a `#` that begins a word outside quotes.
pub fn strip_comment(line: &str) -> &str {
    let line = line.trim_start_matches(INVISIBLE);
    let (mut in_quotes, mut at_word_start) = (false, true);
    for (index, symbol) in line.char_indices() {
        if matches!(symbol, '#' | '＃') && at_word_start && !in_quotes {
            return line[..index].trim();
        }
        in_quotes ^= symbol == '"';
        at_word_start = symbol.is_whitespace();
    }
    line.trim()
}

/// `(2,3)` and `2, 3` as `2 3`.
pub fn without_punctuation(text: &str) -> String {
    text.replace([',', '(', ')'], " ")
}

/// Someone's word inside a message: short, and with no control over the terminal.
pub fn quoted(word: &str) -> String {
    format!("`{}`", excerpt(word, 60))
}

/// The one of `known` that is close enough to `word` to be what was meant.
pub fn closest<'a>(word: &str, known: &'a [String]) -> Option<&'a String> {
    let word = excerpt(word, 40);
    let distance = |name: &String| match word.len() > 1 && name.starts_with(&word) {
        true => 1,
        false => strsim::damerau_levenshtein(&word, name),
    };
    let closest = known.iter().min_by_key(|name| distance(name));
    // One other character makes another word of a short Chinese one.
    closest.filter(|name| distance(name) <= (name.chars().count() / 3).max(name.is_ascii().into()))
}

/// A command's arguments that are still to be read.
pub struct CommandArgs {
    words: Vec<String>,
    /// What else might have been meant, for "did you mean".
    pub known: Vec<String>,
}

impl CommandArgs {
    pub fn new(words: Vec<String>, known: Vec<String>) -> CommandArgs {
        CommandArgs { words, known }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn next(&mut self) -> Option<String> {
        self.remove(0)
    }

    fn remove(&mut self, index: usize) -> Option<String> {
        (index < self.words.len()).then(|| self.words.remove(index))
    }

    /// All that is left, without taking it.
    pub fn peek_all(&self) -> String {
        self.words.join(" ")
    }

    pub fn rest(&mut self) -> Vec<String> {
        std::mem::take(&mut self.words)
    }

    /// Takes the next word if `read` can make something of it.
    pub fn next_as<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = read(self.words.first()?)?;
        self.next();
        Some(value)
    }

    /// Takes the next word if it is this one.
    pub fn take(&mut self, word: &str) -> bool {
        self.next_as(|next| (next == word).then_some(())).is_some()
    }

    /// Takes the next word if it is a whole number. One that is too large is past every limit.
    pub fn number(&mut self) -> Option<usize> {
        self.next_as(|word| {
            word.bytes()
                .all(|byte| byte.is_ascii_digit())
                .then(|| word.parse().unwrap_or(usize::MAX))
        })
    }

    /// Takes the next word if it is a size.
    pub fn size(&mut self) -> Option<(usize, usize)> {
        self.next_as(parse_size).or_else(|| self.number().map(|side| (side, side)))
    }

    /// Takes `name VALUE` or `name=VALUE` from wherever it stands. A missing value is empty.
    pub fn flag(&mut self, name: &str) -> Option<String> {
        let is_flag = |word: &String| normalize(word).split('=').next() == Some(name);
        let index = self.words.iter().position(is_flag)?;
        match self.remove(index)?.split_once('=') {
            Some((_, value)) => Some(value.to_string()),
            None => Some(self.remove(index).unwrap_or_default()),
        }
    }

    /// The same, for a whole number. Any other value counts as 0.
    pub fn number_flag(&mut self, name: &str) -> Option<usize> {
        self.flag(name).map(|text| normalize(&text).parse().unwrap_or(0))
    }

    /// Takes this word from wherever it stands.
    pub fn switch(&mut self, name: &str) -> bool {
        self.words.extract_if(.., |word| normalize(word) == name).count() > 0
    }

    /// Takes `--time SECONDS`.
    pub fn time(&mut self, default: Duration) -> CommandResult<Duration> {
        let Some(text) = self.flag("--time") else { return Ok(default) };
        match normalize(&text).trim_end_matches('s').parse::<f64>().ok() {
            Some(seconds) if seconds > 0.0 && seconds <= 86_400.0 => {
                Ok(Duration::from_secs_f64(seconds))
            }
            _ => Err(CommandError::Usage(message!(args_bad_time))),
        }
    }

    /// The error for a needed argument: `if_absent` at the end of the line, and otherwise
    /// `if_wrong`, whose slot `word` gets the word that stands in its place.
    pub fn missing(&self, if_absent: Key, if_wrong: Key) -> CommandError {
        match self.words.first() {
            None => CommandError::Usage(Message::new(if_absent, &[])),
            Some(word) => self.refuse(word, Message::new(if_wrong, &[("word", &quoted(word))])),
        }
    }

    /// Refuses the arguments for this reason, if `condition` holds.
    pub fn reject_if(&self, condition: bool, why: Message) -> CommandResult {
        if condition { Err(CommandError::Usage(why)) } else { Ok(()) }
    }

    /// Refuses words that are left over.
    pub fn end(&self) -> CommandResult {
        let Some(word) = self.words.first() else { return Ok(()) };
        Err(self.refuse(
            word,
            match self.known.contains(word) {
                true => message!(args_misplaced { word: quoted(word) }),
                false => message!(args_unknown { word: quoted(word) }),
            },
        ))
    }

    fn refuse(&self, word: &str, problem: Message) -> CommandError {
        let why = match closest(word, &self.known).filter(|name| *name != word) {
            Some(name) => message!(args_did_you_mean { problem, name }),
            None => problem,
        };
        CommandError::Usage(why)
    }
}
