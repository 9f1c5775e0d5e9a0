//! `lesson`, `next`, `hint` and `solution`.

use std::io::Write;

use super::arguments::{course, last_step, take_in_hand};
use crate::course::syllabus::{self, Step};
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text::markdown::{faint_comment, render};
use crate::text::style::Tone;

pub fn lesson(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let step = last_step(session, words)?;
    show_lesson(session, step)
}

pub fn show_lesson(session: &mut Session, step: &Step) -> Result<(), Stop> {
    let screen = &mut session.screen;
    writeln!(screen, "{}", render(screen.style(), step.text()))?;
    writeln!(screen, "Your file: {}", screen.paint(&step.file(), Tone::Code))?;
    if course().is_err() {
        writeln!(screen, "You are not in a course folder. `init my-course` writes one.")?;
    }
    Ok(())
}

pub fn next(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    words.end()?;
    let was_unset = session.state.step.is_none();
    let current = take_in_hand(session, None)?;
    let step = syllabus::after(current)
        .ok_or_else(|| format!("{current} is the last step; `exercises` shows what is left"))?;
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

pub fn hint(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let named = words.next_as(syllabus::find);
    let number = words.number();
    words.end()?;
    let step = take_in_hand(session, named)?;
    show_hint(session, step, number)
}

/// Shows that hint, or else the one after the last.
pub fn show_hint(
    session: &mut Session,
    step: &'static Step,
    number: Option<usize>,
) -> Result<(), Stop> {
    let hints = step.hints();
    let (last_step, last_number) = session.state.hint;
    let number =
        number.unwrap_or(if last_step == step.id { hints.len().min(last_number + 1) } else { 1 });
    let text = number.checked_sub(1).and_then(|index| hints.get(index));
    let text = text.ok_or(Stop::Usage(format!("the hints are 1 to {}", hints.len())))?;
    session.state.hint = (step.id, number);

    let screen = &mut session.screen;
    let heading = screen.paint(&format!("{step}, hint {number} of {}", hints.len()), Tone::Strong);
    let onward = match number < hints.len() {
        true => format!("`hint {} {}` goes further.", step.id, number + 1),
        false => format!("`solution {}` shows the model answer.", step.id),
    };
    Ok(writeln!(
        screen,
        "{heading}\n{}{}",
        render(screen.style(), text),
        screen.paint(&onward, Tone::Faint)
    )?)
}

pub fn solution(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let step = last_step(session, words)?;
    let screen = &mut session.screen;
    for line in step.model().lines() {
        // Sent to a file, it must compile, whatever `--color` says.
        let line =
            if screen.is_terminal { faint_comment(screen.style(), line) } else { line.to_string() };
        writeln!(screen, "{line}")?;
    }
    Ok(())
}
