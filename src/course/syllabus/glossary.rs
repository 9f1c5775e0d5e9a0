//! The terms. A lesson lists those that it introduces, and its chapter's glossary explains them.

use super::embedded;
use super::lesson::between;
use super::step::Step;
use crate::message::Language;

/// A word of Rust, or an idea.
pub struct Term {
    /// As its lesson lists it. A word of Rust is in backticks.
    pub name: &'static str,
    /// The step whose lesson introduces it.
    pub step: &'static Step,
    /// The line that lists its other names, and the words that its entry explains too.
    also: &'static str,
    /// Its entry, in Markdown.
    pub text: &'static str,
}

impl Term {
    /// The names in the heading of its entry, and those in the line under it.
    pub fn names_in(&self, language: &Language) -> [Vec<&'static str>; 2] {
        let translated = |line| Some(names(language.piece(line)?.split_once([' ', '：'])?.1));
        let heading = format!("## {}", self.name);
        [
            translated(&heading).unwrap_or(vec![self.name]),
            translated(self.also).unwrap_or(names(self.also.trim_start_matches("Also:"))),
        ]
    }
}

impl Step {
    /// The names of the terms that its lesson introduces.
    pub fn terms(&self) -> Vec<&'static str> {
        names(between(self.text(), "**New terms:**", "\n\n"))
    }

    /// The glossary of its chapter.
    pub fn glossary(&self) -> &'static str {
        embedded::file(&format!("exercises/{}/glossary.md", self.chapter))
    }

    /// Those terms, with their entries.
    pub fn entries(&'static self) -> Vec<Term> {
        let term = |name| {
            let entry = between(self.glossary(), &format!("## {name}\n"), "\n## ").trim();
            let also = entry.split_once("\n\n").filter(|(line, _)| line.starts_with("Also:"));
            let (also, text) = also.unwrap_or(("", entry));
            Term { name, step: self, also, text }
        };
        self.terms().into_iter().map(term).collect()
    }
}

/// A name as it is compared and completed: `Vec<T>` is `vec`, and `println!()` is `println`.
pub fn search_key(name: &str) -> String {
    let name = name.trim_matches('`');
    let word =
        name.split(['<', '(', '!']).next().unwrap_or_default().trim_start_matches(['.', '#', '[']);
    if word.is_empty() { name } else { word.trim_end_matches(']') }.to_lowercase()
}

fn names(list: &'static str) -> Vec<&'static str> {
    list.split([',', '、', '（', '）']).map(str::trim).filter(|name| !name.is_empty()).collect()
}
