//! What a learner reads about the course: hints, progress, terms and the chapters' items.

use super::markdown::{faint_comment, render};
use super::shuffled::shuffled_model;
use super::style::{Style, Tone};
use crate::course::api::ApiItem;
use crate::course::judge::Verdict;
use crate::course::syllabus::{CHAPTERS, Step, Term};
use crate::message::{Aligned, join, language};

/// The hint of this number, from 1. The last one says what other help there is.
pub fn hint(style: Style, step: &Step, number: usize) -> String {
    let hints = step.hints();
    let heading =
        style.paint(message!(hint_heading { step, number, total: hints.len() }), Tone::Strong);
    let mut text = format!("{heading}\n{}", render(style, hints[number - 1]));
    if number == hints.len() {
        let shuffled = shuffled_model(step).map(|_| message!(hint_shuffled { id: step.id }));
        for onward in shuffled.into_iter().chain([message!(hint_last { id: step.id })]) {
            text += &(style.paint(onward, Tone::Faint) + "\n");
        }
    }
    text
}

/// Such as `[###.........] 3 of 12 done`. In a narrow window the bar is shorter.
pub fn progress(style: Style, passed: usize, total: usize) -> String {
    let length = total.min(style.width() - 17);
    let full = (passed * length).div_ceil(total);
    let bar = style.paint("#".repeat(full), Tone::Good) + &".".repeat(length - full);
    message!(check_progress { bar, passed, total }).to_string()
}

/// A verdict as a column of a list. It is blank if the verdict is not known.
pub fn verdict(style: Style, verdict: Option<Verdict>) -> String {
    let label = verdict.map_or("", |verdict| verdict.label(style.fixed_language()));
    let label = format!("{:<11}", Aligned(label));
    style.paint(label, verdict.map_or(Tone::Faint, Tone::of))
}

/// The names of all the items, and of all the terms, by chapter.
pub fn index(style: Style, items: &[ApiItem]) -> String {
    let mut text = String::new();
    let mut add = |heading: String, names: String| {
        text +=
            &format!("{}\n{}\n", style.paint(heading, Tone::Strong), style.wrap(names, "  ", "  "));
    };
    for chapter in items.chunk_by(|a, b| a.chapter == b.chapter) {
        add(
            format!("arraycade::{}", chapter[0].chapter),
            join(chapter.iter().map(|item| item.name), ", "),
        );
    }
    for chapter in CHAPTERS {
        let terms = Term::all().into_iter().filter(|term| term.step.chapter == chapter.folder);
        let names = join(terms.map(|term| term.names_in(language())[0][0]), ", ").replace('`', "");
        add(message!(doc_terms { number: chapter.number() }).to_string(), names);
    }
    format!("{text}\n{}\n", message!(doc_footer))
}

/// A term's entry in the glossary, and where it is taught.
pub fn term(style: Style, Term { name, step, text, .. }: &Term) -> String {
    let taught = message!(doc_taught { step, id: step.id });
    render(style, &format!("## {name}\n\n{text}\n\n{taught}"))
}

/// How to import an item, and its outline.
pub fn item(style: Style, item: &ApiItem) -> String {
    let outline = language().page(&item.as_markdown());
    let lines = outline.lines().filter(|line| !line.starts_with("```"));
    let outline = join(lines.map(|line| faint_comment(style, line)), "\n");
    format!("{}\n\n{outline}\n", style.paint(item.import(), Tone::Code))
}
