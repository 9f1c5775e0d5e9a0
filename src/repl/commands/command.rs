//! What the table says about each command. Its help is in `src/message/en/help.txt`.

use super::prelude::*;
use crate::message::Key;
use crate::repl::args::normalize;

/// How the rest of a line becomes a command's arguments.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// In lower case, and split at spaces, commas and brackets. A path, as in `exec:PATH`, is kept.
    Words,
    /// Split at spaces alone, with their letter case.
    Verbatim,
    /// Split at spaces outside quotes, and otherwise as they were typed.
    Paths,
}

pub struct Command {
    pub run: fn(&mut Session, &mut CommandArgs) -> CommandResult,
    /// The file in `commands/` that has `run`.
    pub file: &'static str,
    pub name: &'static str,
    /// The arguments. Completion offers its lower-case words, and knows `STEP`, `STRATEGY`,
    /// `NAME` and `COMMAND`.
    pub usage: &'static str,
    pub examples: &'static [&'static str],
    pub syntax: Syntax,
    /// Whether a beginner needs it in the first ten minutes. `help` only names the others.
    pub is_basic: bool,
    /// Whether a terminal shows its output a screen at a time.
    pub is_paged: bool,
    pub uses_engine: bool,
    /// The ids of the steps whose modules do the work.
    pub steps: &'static [&'static str],
}

/// A heading of `help`, and the commands under it.
pub type Group = (Key, &'static [Command]);

impl Command {
    pub const DEFAULT: Command = Command {
        run: |_, _| Ok(()),
        file: "",
        name: "",
        usage: "",
        examples: &[],
        syntax: Syntax::Words,
        is_basic: false,
        is_paged: false,
        uses_engine: false,
        steps: &[],
    };

    /// `try` and `trace` take a step's arguments verbatim, but they have other forms too.
    pub fn syntax_for(&self, words: &[String]) -> Syntax {
        match (self.syntax, words.first().map(|word| normalize(word)).as_deref()) {
            (Syntax::Verbatim, Some(word)) if word.ends_with(".rs") => Syntax::Paths,
            (Syntax::Verbatim, Some("spiral" | "win" | "ai")) if self.name == "trace" => {
                Syntax::Words
            }
            (syntax, _) => syntax,
        }
    }
}
