//! The lessons and the docs say only what is so.

use std::fs;

use arraycade::course::syllabus::{STEPS, Term, closing_lesson};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::support::{assert_has, blocks, links, merged, output, pages, program, root};

#[test]
fn every_lesson_has_its_parts() {
    for step in STEPS.iter() {
        assert!(step.lesson().starts_with(&format!("# {step}: ")));
        assert_eq!(step.hints().len(), 3, "{step}");
        let is_first_step = step.id.starts_with("0.");
        assert!(!blocks(step.text(), "rust").is_empty(), "{step}");
        assert!(is_first_step || !blocks(step.text(), "console").is_empty(), "{step}");
        assert_has(step.text(), "https://doc.rust-lang.org/book/");
        // A starter that is there to be debugged is complete, and so is a first program.
        assert!(is_first_step || step.shows_callers || step.starter().contains("todo!"), "{step}");
        let prose: usize =
            step.text().split("```").step_by(2).map(|prose| prose.split_whitespace().count()).sum();
        let lengths = if is_first_step { 150..=300 } else { 220..=700 };
        assert!(lengths.contains(&prose), "{step} has {prose} words");
        for part in step.parts().iter().filter(|part| part.is_call()) {
            let is_given = match part.name.strip_suffix('!') {
                Some(name) => step.starter().contains(&format!("macro_rules! {name} ")),
                None => step.signature(&format!("fn {}(", part.name)).is_some(),
            };
            assert!(is_given, "{step}: {}", part.name);
        }
        let shown = output(&format!("lesson {}", step.name));
        assert!(
            !shown.contains("Hint")
                && !shown.lines().any(|line| line.trim().starts_with("```"))
                && !shown.contains("Starter"),
            "{step}"
        );
        assert_eq!(output(&format!("solution {}", step.id)), step.model());
    }
}

/// The first thing in `markdown` that `text::markdown::render` would lose or garble.
pub fn cannot_be_shown(markdown: &str) -> Option<Event<'_>> {
    let mut in_list = false;
    let as_on_github = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    Parser::new_ext(markdown, as_on_github).find(|event| match event {
        Event::Start(Tag::List(_)) => std::mem::replace(&mut in_list, true),
        Event::End(TagEnd::List(_)) => !std::mem::take(&mut in_list),
        Event::Start(tag) => !matches!(
            tag,
            Tag::Paragraph
                | Tag::Heading { .. }
                | Tag::CodeBlock(_)
                | Tag::Item
                | Tag::Strong
                | Tag::Emphasis
                | Tag::Link { .. }
        ),
        Event::End(_) | Event::Text(_) | Event::Code(_) | Event::SoftBreak => false,
        _ => true,
    })
}

#[test]
fn lessons_have_only_what_a_terminal_can_show() {
    for unfit in ["| a |\n|---|\n| b |", "- a\n  - b", "> a", "a Vec<T>", "![a](b.png)"] {
        assert!(cannot_be_shown(unfit).is_some(), "{unfit}");
    }
    assert_eq!(cannot_be_shown(closing_lesson()), None);
    for Term { name, text, .. } in Term::all() {
        assert_eq!(cannot_be_shown(text), None, "{name}");
    }
    for step in STEPS.iter() {
        assert_eq!(cannot_be_shown(step.text()), None, "{step}");
        for hint in step.hints() {
            assert_eq!(cannot_be_shown(hint), None, "{step}");
        }
        for question in step.questions() {
            assert_eq!(cannot_be_shown(question.text), None, "{step}");
            assert_eq!(cannot_be_shown(question.answer), None, "{step}");
        }
    }
}

/// What is typed in a transcript, with `before` in front of each command.
pub fn script_of(transcript: &str, before: &str) -> String {
    let questions = ["Cell for", "Who starts", "1 to play", "Your row and"];
    let mut typed = String::new();
    for line in transcript.lines() {
        if let Some(command) = line.strip_prefix("arraycade> ") {
            typed += &format!("{before}{command}\n");
        } else if questions.iter().any(|question| line.starts_with(question)) {
            typed += &format!("{}\n", line.rsplit(": ").next().unwrap());
        }
    }
    typed
}

#[test]
fn transcripts_replay() {
    for (path, text) in pages() {
        for block in blocks(&text, "console") {
            let lines = block.split_inclusive('\n');
            let shown: String = lines.filter(|line| !line.starts_with("arraycade> ")).collect();
            let printed = merged(program(), &script_of(block, ""));
            // At the prompt, an error has no line number.
            let printed =
                (1..10).fold(printed, |text, line| text.replace(&format!("line {line}: "), ""));
            let printed: String =
                printed.trim_end().lines().map(|line| format!("{}\n", line.trim_end())).collect();
            assert_eq!(printed, shown, "{path}");
        }
    }
}

#[test]
fn links_within_the_project_lead_somewhere() {
    for (path, text) in pages() {
        for link in links(&text).filter(|link| !link.starts_with("http")) {
            let target = root().join(&path).with_file_name(link.split('#').next().unwrap());
            assert!(target.exists(), "{path}: {link}");
        }
    }
}

#[test]
fn every_command_has_help_and_is_in_the_manual() {
    let manual = fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let list = output("help all");
    let names: Vec<&str> = list
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert!(names.contains(&"new") && names.contains(&"quit"));
    for name in names {
        assert_has(&manual, &format!("`{name}"));
        let help = output(&format!("help {name}"));
        for path in help.split_whitespace().filter(|word| word.starts_with("src/")) {
            assert!(root().join(path).exists(), "{path}");
        }
    }
}
