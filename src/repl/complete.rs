//! Tab completion and inline hints, both from the table of commands.

use std::borrow::Cow;

use rustyline::Context;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};

use super::manual::{Manual, Syntax};
use super::paths::prefixed;
use crate::text::style::Tone;

pub struct Helper {
    pub color: bool,
    pub manual: Manual,
}

impl rustyline::Helper for Helper {}
impl rustyline::validate::Validator for Helper {}

/// Where the last word of `line` starts, and the words that it could become.
fn candidates(manual: &Manual, line: &str) -> (usize, Vec<String>) {
    let start = line.trim_end_matches(|symbol: char| !symbol.is_whitespace()).len();
    let mut words = match line[..start].split_whitespace().next() {
        None => manual.names(),
        Some(first) => manual.find(first).map_or(Vec::new(), |about| manual.arguments(about)),
    };
    words.retain(|word| word.starts_with(&line[start..].to_lowercase()));
    (start, words)
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let command = line[..cursor]
            .trim_start()
            .split_once(' ')
            .and_then(|(first, _)| self.manual.find(first));
        if command.is_some_and(|about| about.syntax == Syntax::Paths) {
            return FilenameCompleter::new().complete_path(line, cursor);
        }
        let (start, words) = candidates(&self.manual, &line[..cursor]);
        if let Some((_, path)) = prefixed(&line[start..cursor]) {
            let (from, files) = FilenameCompleter::new().complete_path(path, path.len())?;
            return Ok((cursor - path.len() + from, files));
        }
        let pair = |word: String| Pair { replacement: format!("{word} "), display: word };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

/// Faint text after the cursor. The right arrow accepts the rest of a word, but not a usage.
pub struct Ghost {
    text: String,
    is_completion: bool,
}

impl Hint for Ghost {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.is_completion.then_some(&self.text)
    }
}

impl Hinter for Helper {
    type Hint = Ghost;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Ghost> {
        // Without colour, a hint would look like typed text.
        if !self.color || cursor < line.len() {
            return None;
        }
        if let Some(command) = line.strip_suffix(' ').and_then(|name| self.manual.find(name)) {
            return Some(Ghost { text: command.usage.to_string(), is_completion: false });
        }
        let (start, words) = candidates(&self.manual, line);
        let [word] = &words[..] else { return None };
        let rest = word.get(line.len() - start..).filter(|_| start < line.len())?;
        Some(Ghost { text: rest.to_string(), is_completion: true })
    }
}

impl Highlighter for Helper {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Tone::Faint.paint(hint).into()
    }
}
