//! The steps. A chapter's folder has a row for each in `mod.rs`, and its check and that check's
//! words under its name. Ids are permanent, because learners' files carry them.
//!
//! In a check, `exercise` is the model answer. In the child process, it is the learner's file.

mod cases;
mod ch0;
mod ch1;
mod ch2;
mod ch3;
mod ch4;
mod ch5;
mod ch6;
mod ch7;
pub mod embedded;
mod glossary;
mod lesson;
mod mistakes;
mod prelude;
mod question;
mod step;

use std::sync::LazyLock;

use crate::message::LANGUAGES;

pub use glossary::{Term, search_key};
pub use question::Question;
pub use step::{Chapter, Step};

pub static CHAPTERS: &[Chapter] = &[
    ch0::CHAPTER,
    ch1::CHAPTER,
    ch2::CHAPTER,
    ch3::CHAPTER,
    ch4::CHAPTER,
    ch5::CHAPTER,
    ch6::CHAPTER,
    ch7::CHAPTER,
];

/// Every step, in order.
pub static STEPS: LazyLock<Vec<Step>> =
    LazyLock::new(|| CHAPTERS.iter().flat_map(Chapter::steps).collect());

/// The step that is called `1.3`, `win`, `ex1_3` or `ex1_3_win`, or that has this file.
pub fn find(word: &str) -> Option<&'static Step> {
    let word = word.to_lowercase();
    let word = word.rsplit(['/', '\\']).next()?.trim_end_matches(".rs").trim_end_matches(".md");
    let id = word.trim_start_matches("ex").replace('_', ".");
    STEPS.iter().find(|step| step.id == id || step.name == word || step.stem() == word)
}

/// The chapter that is called `2`, `ch2` or `ch2_spiral`.
pub fn find_chapter(word: &str) -> Option<&'static Chapter> {
    let is_number =
        |chapter: &Chapter| word.trim_start_matches("ch") == chapter.number().to_string();
    CHAPTERS.iter().find(|chapter| chapter.folder == word || is_number(chapter))
}

/// The steps that `piece` names: a step, a chapter, or a range of them, such as `1.5-2`.
pub fn find_range(piece: &str) -> Option<&'static [Step]> {
    let ends = |word: &str| {
        let is_named = |step: &Step| match find(word) {
            Some(found) => found.id == step.id,
            None => find_chapter(word).is_some_and(|chapter| chapter.folder == step.chapter),
        };
        Some((STEPS.iter().position(is_named)?, STEPS.iter().rposition(is_named)?))
    };
    let (first, last) = piece.split_once('-').unwrap_or((piece, piece));
    STEPS.get(ends(first)?.0..=ends(last)?.1).filter(|steps| !steps.is_empty())
}

/// The lesson that comes after the last step. It has no exercise.
pub fn closing_lesson() -> &'static str {
    embedded::file("exercises/ch7_league/ex7_end.md")
}

/// The step that follows `step`.
pub fn after(step: &Step) -> Option<&'static Step> {
    STEPS.iter().skip_while(|other| other.id != step.id).nth(1)
}

impl Term {
    /// Every term, in the order of the course.
    pub fn all() -> Vec<Term> {
        STEPS.iter().flat_map(Step::entries).collect()
    }

    /// The terms that `word` means in any language. A term's own name counts before the others.
    pub fn find(word: &str) -> Vec<Term> {
        let word = search_key(word);
        for language in &LANGUAGES {
            for line in 0..2 {
                let mut terms = Term::all();
                terms.retain(|term| {
                    term.names_in(language)[line].iter().any(|name| search_key(name) == word)
                });
                if !terms.is_empty() {
                    return terms;
                }
            }
        }
        Vec::new()
    }
}
