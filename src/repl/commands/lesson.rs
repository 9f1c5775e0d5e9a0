//! `lesson`, `next`, `hint`, `solution` and `doc`.

use std::io::Write;

use super::arguments::{course, last_step, take_in_hand};
use super::prelude::*;
use crate::course::api;
use crate::course::syllabus::{self, Step};
use crate::repl::args::{closest, quoted};
use crate::text::markdown::{faint_comment, render};
use crate::text::step as text;
use crate::text::style::Tone;

pub fn lesson(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if args.take("end") {
        args.end()?;
        return show_closing_lesson(session);
    }
    let step = last_step(session, args)?;
    show_lesson(session, step)
}

fn show_closing_lesson(session: &mut Session) -> CommandResult {
    let screen = &mut session.screen;
    Ok(write!(screen, "{}", render(screen.style(), syllabus::closing_lesson()))?)
}

fn show_lesson(session: &mut Session, step: &Step) -> CommandResult {
    let screen = &mut session.screen;
    writeln!(screen, "{}", text::lesson(screen.style(), step))?;
    writeln!(screen, "Your file: {}", screen.paint(&step.file(), Tone::Code))?;
    match course() {
        Err(_) => writeln!(screen, "You are not in a course folder. `init my-course` writes one.")?,
        Ok(course) if course.predates(step) => {
            writeln!(screen, "This step is newer than your course folder. `init .` there adds it.")?
        }
        Ok(_) => {}
    }
    Ok(())
}

pub fn next(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    let was_unset = session.state.step.is_none();
    let current = take_in_hand(session, None)?;
    let Some(step) = syllabus::after(current) else {
        return show_closing_lesson(session);
    };
    session.state.step = Some(step);
    show_lesson(session, step)?;
    if was_unset {
        writeln!(
            session.screen,
            "Step {current} does not pass yet. `lesson {}` goes back to it.",
            current.id
        )?;
    }
    Ok(())
}

pub fn hint(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let named = args.next_as(syllabus::find);
    let number = args.number();
    args.end()?;
    let step = take_in_hand(session, named)?;
    let (number, count) =
        (number.unwrap_or_else(|| session.state.next_hint(step)), step.hints().len());
    if !(1..=count).contains(&number) {
        return Err(CommandError::Usage(format!("the hints are 1 to {count}")));
    }
    session.state.hint = (step.id, number);
    let onward = match number < count {
        true => format!("`hint {} {}` goes further.", step.id, number + 1),
        false => format!("`solution {}` shows the model answer.", step.id),
    };
    let screen = &mut session.screen;
    Ok(writeln!(
        screen,
        "{}{}",
        text::hint(screen.style(), step, number),
        screen.paint(&onward, Tone::Faint)
    )?)
}

pub fn solution(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let step = last_step(session, args)?;
    let screen = &mut session.screen;
    for line in step.model().lines() {
        // Sent to a file, it must compile, whatever `--color` says.
        let line =
            if screen.is_terminal { faint_comment(screen.style(), line) } else { line.to_string() };
        writeln!(screen, "{line}")?;
    }
    Ok(())
}

pub fn doc(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = args.next();
    args.end()?;
    let (items, style) = (api::items(), session.screen.style());
    let Some(name) = name else {
        return Ok(write!(session.screen, "{}", text::index(style, &items))?);
    };
    let found = api::find(&items, &name);
    if found.is_empty() {
        let known: Vec<String> = items.iter().map(|item| item.name.to_lowercase()).collect();
        let word = quoted(&name);
        return Err(match closest(&name, &known) {
            Some(name) => message!(doc_misspelt { word, name }).into(),
            None => message!(doc_unknown { word }).into(),
        });
    }
    let pages = Vec::from_iter(found.into_iter().map(|item| text::item(style, item)));
    Ok(write!(session.screen, "{}", pages.join("\n"))?)
}
