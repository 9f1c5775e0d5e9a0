//! The parts of a lesson file: the text, then `## Questions`, `## Hints` and `## Starter`.
//!
//! They are cut from the English. Those that are Markdown are translated when they are shown.

use super::embedded;
use super::step::Step;
use crate::course::rust::items;
use crate::course::rust::lexer::{contains, words};
use crate::message::{LANGUAGES, Language, language};

impl Step {
    /// What the heading says after the id and the name.
    pub fn title(&self) -> &'static str {
        let heading = between(self.lesson(), "", "\n");
        between(language().piece(heading).unwrap_or(heading), ": ", "\n")
    }

    /// The lesson without its questions, its hints and its starter.
    pub fn text(&self) -> &'static str {
        between(between(self.lesson(), "", "\n## Hints"), "", "\n## Questions")
    }

    /// The three hints, gentlest first.
    pub fn hints(&self) -> Vec<&'static str> {
        let folded =
            between(self.lesson(), "\n## Hints", "\n## Starter").split("<details>").skip(1);
        folded.map(|hint| between(hint, "</summary>", "</details>").trim()).collect()
    }

    /// Each piece of Rust in the text, as a program.
    pub fn examples(&self) -> Vec<String> {
        let mut programs = Vec::new();
        for block in language().page(self.text()).split("```rust\n").skip(1) {
            let code = between(block, "", "```");
            // Indenting would change a string that has several lines.
            let has_long_string = words(code).iter().any(|word| word.contains('\n'));
            let body = textwrap::indent(code, if has_long_string { "" } else { "    " });
            let has_main = contains(code, "fn main(");
            programs.push(if has_main { code.into() } else { format!("fn main() {{\n{body}}}\n") });
        }
        programs
    }

    /// The exercise file as the learner first finds it.
    pub fn starter(&self) -> String {
        self.starter_in(language())
    }

    /// The same in every language. They differ only in their comments.
    pub fn starters(&self) -> Vec<String> {
        LANGUAGES.iter().map(|language| self.starter_in(language)).collect()
    }

    pub fn starter_in(&self, language: &Language) -> String {
        let section = self.lesson().split_once("\n## Starter").unwrap_or_default().1;
        format!("{}\n", between(&language.page(section), "```rust\n", "\n```"))
    }

    /// The starter of an earlier release, if that had other code. Otherwise this is empty.
    pub fn old_starter(&self) -> &'static str {
        embedded::file(&format!("src/course/syllabus/old_starters/{}.txt", self.stem()))
    }

    /// The head of the starter's item that contains `fragment`, such as a function's signature.
    pub fn signature(&self, fragment: &str) -> Option<String> {
        // In a generic function, a `<` comes before the `(`.
        let generic = fragment.replace('(', "<");
        let has_it = |head: &&str| head.contains(fragment) || head.contains(&generic);
        items(&self.starter()).iter().map(|item| item.head).find(has_it).map(String::from)
    }
}

/// What follows the first `start`, up to the next `end` or else to the end of the text.
pub(super) fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_default().1;
    rest.split_once(end).map_or(rest, |(inside, _)| inside)
}
