//! The terms. A lesson lists those that it introduces, and its chapter's glossary explains them.

use super::embedded;
use super::lesson::between;
use super::step::Step;

/// A word of Rust, or an idea.
pub struct Term {
    /// As its lesson lists it. A word of Rust is in backticks.
    pub name: &'static str,
    /// The step whose lesson introduces it.
    pub step: &'static Step,
    /// Its other names, and the words that its entry explains too.
    pub other_names: Vec<&'static str>,
    /// Its entry, in Markdown.
    pub text: &'static str,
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
            let also = entry.strip_prefix("Also:").and_then(|rest| rest.split_once("\n\n"));
            let (others, text) = also.unwrap_or(("", entry));
            Term { name, step: self, other_names: names(others), text }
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
    list.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
}
