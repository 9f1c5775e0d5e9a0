//! `lesson`, `next`, `hint`, `solution` and `doc`.

use std::path::Path;

use super::prelude::*;
use crate::course::api;
use crate::course::syllabus::Term;
use crate::platform::files::write_new;
use crate::repl::args::closest;
use crate::text::markdown::{faint_comment, render};
use crate::text::shuffled::shuffled_model;
use crate::text::step as text;

pub fn lesson(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if args.take("end") {
        args.end()?;
        return show_lesson(session, None);
    }
    let wants_examples = args.switch("examples") || args.switch("example");
    let step = session.last_step(args)?;
    if wants_examples {
        save_examples(&mut session.screen, step)
    } else {
        show_lesson(session, Some(step))
    }
}

/// Writes each example as a program. A file that is there may have been changed, so it stays.
fn save_examples(screen: &mut Screen, step: &Step) -> CommandResult {
    let name = |number: usize| format!("playground/{}{number}.rs", step.name);
    let examples = step.examples();
    refuse_if(examples.is_empty(), message!(lesson_no_examples { id: step.id }))?;
    for (number, example) in (1..).zip(examples) {
        let file = name(number);
        if Path::new(&file).symlink_metadata().is_ok() {
            screen.println(message!(lesson_example_kept { file }))?;
        } else {
            write_new(file.as_ref(), example.as_bytes())
                .map_err(|error| message!(lesson_example_failed { file, error }))?;
            screen.println(message!(lesson_example_saved { file }))?;
        }
    }
    screen.print(screen.style().prose(message!(lesson_examples_saved { file: name(1) })))
}

/// Without a step, this shows the closing lesson.
fn show_lesson(session: &mut Session, step: Option<&Step>) -> CommandResult {
    session.prepare();
    let screen = &mut session.screen;
    let Some(step) = step else {
        return screen.print(render(screen.style(), syllabus::closing_lesson()));
    };
    screen.println(render(screen.style(), step.text()))?;
    screen.println(message!(lesson_quiz { id: step.id }))?;
    if !step.examples().is_empty() {
        screen.println(message!(lesson_examples { id: step.id }))?;
    }
    screen.println(message!(lesson_file { file: screen.paint(step.file(), Tone::Code) }))?;
    match course() {
        Err(_) => screen.println(keys::lesson_no_course),
        Ok(course) if course.predates(step) => screen.println(keys::lesson_too_new),
        Ok(_) => Ok(()),
    }
}

pub fn next(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    let was_unset = session.state.step.is_none();
    let step = session.select_step(None)?;
    let next = syllabus::after(step);
    session.state.step = next.or(Some(step));
    show_lesson(session, next)?;
    // `watch` may have moved on to a step that the learner has not even seen.
    if next.is_some() && (was_unset || course().is_ok_and(|course| !course.has_started(step))) {
        session.screen.println(message!(lesson_skipped { step, id: step.id }))?;
    }
    Ok(())
}

pub fn hint(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let named = args.next_as(syllabus::find);
    let number = args.number();
    args.end()?;
    let step = session.select_step(named)?;
    let number = number.unwrap_or_else(|| session.state.next_hint(step));
    let total = step.hints().len();
    args.reject_if(!(1..=total).contains(&number), message!(hint_bad_number { total }))?;
    session.state.hint = (step.id, number);
    let screen = &mut session.screen;
    screen.print(text::hint(screen.style(), step, number))?;
    if number < total {
        let onward = message!(hint_next { id: step.id, number: number + 1 });
        screen.println(screen.paint(onward, Tone::Faint))?;
    }
    Ok(())
}

pub fn solution(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let is_shuffled = args.switch("shuffled");
    let step @ &Step { id, .. } = session.last_step(args)?;
    let mut style = session.screen.style();
    // Sent to a file, it must compile, whatever `--color` says.
    style.color &= session.screen.is_terminal;
    let mut code = step.model().to_string();
    if is_shuffled {
        let lines = shuffled_model(step).ok_or(message!(shuffled_too_short { id }))?;
        let task = style.wrap(message!(shuffled_task { id }), "// ", "// ");
        code = format!("{task}\n\n{lines}");
    }
    code.lines().try_for_each(|line| session.screen.println(faint_comment(style, line)))
}

pub fn doc(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let wanted = args.peek_all();
    let items = api::items();
    let style = session.screen.style();
    if wanted.is_empty() {
        return session.screen.print(text::index(style, &items));
    }
    let mut terms = Term::find(&wanted);
    if terms.is_empty() {
        // In `str::trim` and in `line.trim`, the term is the last name.
        terms = Term::find(wanted.rsplit([':', '.']).next().unwrap_or_default());
    }
    let mut pages: Vec<String> = terms.iter().map(|term| text::term(style, term)).collect();
    pages.extend(api::find(&items, &wanted).iter().map(|item| text::item(style, item)));
    if pages.is_empty() {
        let word = quoted(&wanted);
        return Err(match closest(&wanted, &args.known) {
            Some(name) => message!(doc_misspelt { word, name }).into(),
            None => message!(doc_unknown { word }).into(),
        });
    }
    session.screen.print(pages.join("\n"))
}
