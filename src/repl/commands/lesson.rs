//! `lesson`, `next`, `hint`, `solution` and `doc`.

use super::arguments::{course, last_step, select_step};
use super::prelude::*;
use crate::course::api;
use crate::message::join;
use crate::repl::args::closest;
use crate::text::markdown::{faint_comment, render};
use crate::text::step as text;

pub fn lesson(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let step = if args.take("end") { None } else { Some(last_step(session, args)?) };
    args.end()?;
    show_lesson(session, step)
}

/// Without a step, this shows the closing lesson.
fn show_lesson(session: &mut Session, step: Option<&Step>) -> CommandResult {
    session.prepare();
    let screen = &mut session.screen;
    let Some(step) = step else {
        return screen.print(render(screen.style(), syllabus::closing_lesson()));
    };
    screen.println(text::lesson(screen.style(), step))?;
    screen.println(message!(lesson_quiz { id: step.id }))?;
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
    let step = select_step(session, None)?;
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
    let step = select_step(session, named)?;
    let number = number.unwrap_or_else(|| session.state.next_hint(step));
    let total = step.hints().len();
    if !(1..=total).contains(&number) {
        return Err(CommandError::Usage(message!(hint_bad_number { total }).into()));
    }
    session.state.hint = (step.id, number);
    let onward = match number < total {
        true => message!(hint_next { id: step.id, number: number + 1 }),
        false => message!(hint_last { id: step.id }),
    };
    let screen = &mut session.screen;
    screen.println(text::hint(screen.style(), step, number) + &screen.paint(onward, Tone::Faint))
}

pub fn solution(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let step = last_step(session, args)?;
    let mut style = session.screen.style();
    // Sent to a file, it must compile, whatever `--color` says.
    style.color &= session.screen.is_terminal;
    step.model().lines().try_for_each(|line| session.screen.println(faint_comment(style, line)))
}

pub fn doc(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let wanted = args.next();
    args.end()?;
    let items = api::items();
    let style = session.screen.style();
    let Some(wanted) = wanted else { return session.screen.print(text::index(style, &items)) };
    let found = api::find(&items, &wanted);
    if found.is_empty() {
        let word = quoted(&wanted);
        return Err(match closest(&wanted, &args.known) {
            Some(name) => message!(doc_misspelt { word, name }).into(),
            None => message!(doc_unknown { word }).into(),
        });
    }
    session.screen.print(join(found.iter().map(|item| text::item(style, item)), "\n"))
}
