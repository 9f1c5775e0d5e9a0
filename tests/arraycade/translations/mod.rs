//! A translation has the code, the slots and the layout of its English.

// It replays transcripts on a terminal.
#[cfg(unix)]
mod freshness;
#[cfg_attr(windows, allow(dead_code))]
mod source;

use arraycade::course::rust::lexer::words;
use arraycade::course::syllabus::{STEPS, Term};
use arraycade::message::LANGUAGES;
use arraycade::message::pieces::checksum;
use textwrap::core::display_width;

use crate::lessons::cannot_be_shown;
use crate::support::blocks;
use source::{Kind, entries_of, sources};

#[test]
fn translations_keep_slots_code_links_and_layout() {
    let mut faults = Vec::new();
    for (path, pieces) in sources() {
        for (piece, language) in
            pieces.iter().flat_map(|piece| LANGUAGES.iter().map(move |it| (piece, it)))
        {
            let Some(text) = language.piece(&piece.key) else { continue };
            let [wanted, found] = [&*piece.english, text].map(|text| piece.skeleton(text));
            if wanted != found && piece.kind != Kind::Transcript {
                faults
                    .push(format!("{} {path}: {text}\n{found:?} is not {wanted:?}", language.code));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_changed_sentence_or_a_lost_slot_is_noticed() {
    let [saved, other] =
        ["saved: Saved {count:,} {count:game|games}.", "saved: Kept {count:,} games."]
            .map(|entry| entries_of(entry).remove(0));
    assert_ne!(checksum(saved.key.as_bytes()), checksum(other.key.as_bytes()));
    assert_eq!(saved.skeleton(&saved.english), saved.skeleton("已保存 {count:,} 局。"));
    for wrong in ["已保存。", "已保存 {count} 局。", "已保存 {count:,} 局到 {folder}。"]
    {
        assert_ne!(saved.skeleton(&saved.english), saved.skeleton(wrong));
    }
}

#[test]
fn translated_lessons_have_the_same_code_and_can_be_shown() {
    for (step, language) in STEPS.iter().flat_map(|step| LANGUAGES.iter().map(move |it| (step, it)))
    {
        let lesson = language.page(step.lesson());
        let starter = step.starter_in(language);
        for (english, translated) in [step.starter().as_str()]
            .into_iter()
            .chain(blocks(step.text(), "rust"))
            .zip([starter.as_str()].into_iter().chain(blocks(&lesson, "rust")))
        {
            assert_eq!(words(english), words(translated), "{step}");
            // Lessons and hints name lines by their numbers.
            assert_eq!(english.lines().count(), translated.lines().count(), "{step}");
            assert!(translated.lines().all(|line| display_width(line) <= 80), "{translated}");
        }
        let questions = step.questions().into_iter().flat_map(|one| [one.text, one.answer]);
        let terms = step.entries().into_iter().map(|term| term.text);
        for part in [step.text()].into_iter().chain(step.hints()).chain(questions).chain(terms) {
            let page = language.page(part);
            assert_eq!(cannot_be_shown(&page), None, "{step}");
            // Markdown does not end a bold word at a full-width sign that a letter follows.
            let is_unread =
                |event| matches!(event, pulldown_cmark::Event::Text(text) if &*text == "*");
            assert!(!pulldown_cmark::Parser::new(&page).any(is_unread), "{page}");
        }
    }
}

#[test]
fn every_term_is_found_by_its_translated_name() {
    for (term, language) in
        Term::all().iter().flat_map(|term| LANGUAGES.iter().map(move |it| (term, it)))
    {
        let name = term.names_in(language)[0][0];
        assert!(Term::find(name).iter().any(|found| found.name == term.name), "{name}");
    }
    assert_eq!(Term::find("借用")[0].name, Term::find("borrowing")[0].name);
}
