//! Tab completion and inline hints, both from the table of commands.

use std::borrow::Cow;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::{Context, Result};

use super::commands::command::Syntax;
use super::commands::table;
use super::paths::split_prefix;
use crate::text::style::Tone;

pub struct PromptHelper {
    pub color: bool,
}

impl rustyline::Helper for PromptHelper {}
impl rustyline::validate::Validator for PromptHelper {}

/// The last word of `line`, and the words that it could become.
fn candidates(line: &str) -> (&str, Vec<String>) {
    let last = line.rsplit(char::is_whitespace).next().unwrap_or_default();
    let mut words = match line.trim_start().split_once(char::is_whitespace) {
        None => table::names(),
        Some((first, _)) => table::find(first).map(table::keywords).unwrap_or_default(),
    };
    words.retain(|word| word.starts_with(&last.to_lowercase()));
    (last, words)
}

impl Completer for PromptHelper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let line = &line[..cursor];
        let (last, words) = candidates(line);
        let (first, _) = line.trim_start().split_once(' ').unwrap_or_default();
        let takes_paths = table::find(first).is_ok_and(|command| command.syntax == Syntax::Paths);
        if let Some(path) = takes_paths.then_some(line).or(split_prefix(last).unzip().1) {
            let (start, files) = FilenameCompleter::new().complete_path(path, path.len())?;
            return Ok((cursor - path.len() + start, files));
        }
        let pair = |word| Pair { replacement: format!("{word} "), display: word };
        Ok((cursor - last.len(), words.into_iter().map(pair).collect()))
    }
}

/// Faint text after the cursor. The right arrow accepts the rest of a word, but not a usage.
pub struct InlineHint {
    text: String,
    is_completion: bool,
}

impl Hint for InlineHint {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.is_completion.then_some(&self.text)
    }
}

impl Hinter for PromptHelper {
    type Hint = InlineHint;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<InlineHint> {
        // Without colour, a hint would look like typed text.
        if !self.color || cursor < line.len() {
            return None;
        }
        let (last, words) = candidates(line);
        let text = match (last, words.as_slice()) {
            ("", _) => table::find(line.trim()).ok()?.usage,
            (_, [word]) => word.get(last.len()..)?,
            _ => return None,
        };
        Some(InlineHint { text: text.to_string(), is_completion: !last.is_empty() })
    }
}

impl Highlighter for PromptHelper {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Tone::Faint.paint(hint).to_string().into()
    }
}
