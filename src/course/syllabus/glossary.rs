//! The terms. A lesson lists those that it introduces, and its chapter's glossary explains them.

use super::lesson::between;
use super::{STEPS, Step, embedded};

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
}

impl Term {
    /// Every term, in the order of the course.
    pub fn all() -> Vec<Term> {
        let mut terms = Vec::new();
        for step in STEPS.iter() {
            for name in step.terms() {
                let entry = between(step.glossary(), &format!("## {name}\n"), "\n## ").trim();
                let also = entry.strip_prefix("Also:").and_then(|rest| rest.split_once("\n\n"));
                let (others, text) = also.unwrap_or(("", entry));
                terms.push(Term { name, step, other_names: names(others), text });
            }
        }
        terms
    }

    /// The terms that `word` means. A term's own name counts before the other names.
    pub fn find(word: &str) -> Vec<Term> {
        let word = search_key(word);
        let has_name = |term: &Term| search_key(term.name) == word;
        let mut terms = Term::all();
        if terms.iter().any(has_name) {
            terms.retain(has_name);
        } else {
            terms.retain(|term| term.other_names.iter().any(|name| search_key(name) == word));
        }
        terms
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
