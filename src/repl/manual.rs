//! What is known of each command without running it. This drives parsing, help and completion.

use super::args::{closest, fold, quoted};
use super::error::CommandResult;
use crate::course::api;
use crate::course::syllabus::STEPS;
use crate::play::player::Player;

/// How the rest of a line becomes a command's arguments.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// In lower case, and split at spaces, commas and brackets.
    Words,
    /// The same, except for paths, as in `exec:PATH`.
    Players,
    /// Split at spaces alone, with their letter case.
    Verbatim,
    /// Split at spaces outside quotes, and otherwise as they were typed.
    Paths,
}

#[derive(Clone, Copy)]
pub struct About {
    pub name: &'static str,
    /// The arguments. Completion offers its lower-case words, and knows `STEP`, `STRATEGY`,
    /// `NAME` and `COMMAND`.
    pub usage: &'static str,
    pub syntax: Syntax,
    /// Whether a terminal pages its output, if that is long.
    pub pages: bool,
    /// Whether a beginner needs it in the first ten minutes. `help` explains those, and only names
    /// the others, under their `group`.
    pub is_basic: bool,
    pub group: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub examples: &'static [&'static str],
    /// The ids of the steps whose modules do the work.
    pub steps: &'static [&'static str],
    /// The file in `commands/`.
    pub file: &'static str,
}

/// What a row of the table starts from.
pub const DEFAULT: About = About {
    name: "",
    usage: "",
    syntax: Syntax::Words,
    pages: false,
    is_basic: false,
    group: "",
    summary: "",
    details: "",
    examples: &[],
    steps: &[],
    file: "",
};

#[derive(Clone)]
pub struct Manual(pub Vec<&'static About>);

impl Manual {
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|about| about.name.to_string()).collect()
    }

    pub fn find(&self, word: &str) -> Option<&'static About> {
        let word = fold(word);
        let name = match &*word {
            "exit" => "quit",
            "analyse" => "analyze",
            "?" => "help",
            name => name,
        };
        self.0.iter().copied().find(|about| about.name == name)
    }

    /// The same, with an error for an unknown word.
    pub fn look_up(&self, word: &str) -> CommandResult<&'static About> {
        self.find(word).ok_or_else(|| match closest(&fold(word), &self.names()) {
            Some(name) => message!(repl_misspelt_command { word: quoted(word), name }).into(),
            None => message!(repl_unknown_command { word: quoted(word) }).into(),
        })
    }

    /// The fixed words that may follow a command's name.
    pub fn arguments(&self, about: &About) -> Vec<String> {
        let mut arguments = Vec::new();
        for word in about.usage.split([' ', '[', ']', '|']) {
            match word {
                "STEP" => arguments
                    .extend(STEPS.iter().flat_map(|step| [step.id, step.name]).map(String::from)),
                "STRATEGY" | "A" => arguments.extend(Player::all().iter().map(Player::to_string)),
                "NAME" => {
                    arguments.extend(api::items().iter().map(|item| item.name.to_lowercase()))
                }
                "COMMAND" => arguments.extend(self.names()),
                _ if word.starts_with(|first: char| first.is_lowercase() || first == '-') => {
                    arguments.push(word.to_string())
                }
                _ => {}
            }
        }
        arguments
    }
}
