//! `lesson`, `next`, `hint`, `solution` and `reset`, and the step in hand.

use std::io::Write;

use crate::course::{Runner, STEPS, Step, back_up, write_whole};

use crate::repl::markdown::{faint_comment, render};
use crate::repl::progress::Progress;
use crate::repl::screen::Tone;
use crate::repl::session::{Session, Stop, course};
use crate::repl::words::Words;

/// The step that ends the line, or else the step in hand.
pub fn last_step(session: &mut Session, words: &mut Words) -> Result<&'static Step, Stop> {
    let named = words.next_as(Step::find);
    if named.is_none() && !words.is_empty() {
        return Err(words.missing("a step of `exercises`"));
    }
    words.end()?;
    take_in_hand(session, named)
}

/// Makes `named` the step in hand. Without it, that is the last one used, or else the first that
/// does not pass.
pub fn take_in_hand(
    session: &mut Session,
    named: Option<&'static Step>,
) -> Result<&'static Step, Stop> {
    let step = match named.or(session.state.step) {
        Some(step) => step,
        None => first_to_do()?,
    };
    session.state.step = Some(step);
    Ok(step)
}

/// The first step that does not pass, or else the last. Outside a course, none passes.
fn first_to_do() -> Result<&'static Step, Stop> {
    let Ok(course) = course() else {
        return Ok(&STEPS[0]);
    };
    let (runner, progress) = (Runner::new(course.cache()), Progress::spinner());
    for step in &STEPS {
        let verdict =
            runner.check(&course, step, &|| progress.tick(0, || format!("checking {step}")))?;
        if !verdict.is_pass() {
            return Ok(step);
        }
    }
    Ok(&STEPS[STEPS.len() - 1])
}

pub fn lesson(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let step = last_step(session, words)?;
    show_lesson(session, step)
}

pub fn show_lesson(session: &mut Session, step: &Step) -> Result<(), Stop> {
    let screen = &mut session.screen;
    writeln!(screen, "{}", render(screen, step.text()))?;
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
    let step = current
        .next()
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
    let named = words.next_as(Step::find);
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
        render(screen, text),
        screen.paint(&onward, Tone::Faint)
    )?)
}

pub fn solution(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let step = last_step(session, words)?;
    let screen = &mut session.screen;
    for line in step.model.lines() {
        // Sent to a file, it must compile, whatever `--color` says.
        let line = if screen.is_terminal { faint_comment(screen, line) } else { line.to_string() };
        writeln!(screen, "{line}")?;
    }
    Ok(())
}

pub fn reset(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    // This one replaces a file, so the step is never guessed.
    let step = words.next_as(Step::find).ok_or_else(|| words.missing("a step of `exercises`"))?;
    words.end()?;
    let course = course()?;
    let (file, starter) = (step.file(), step.starter());
    let path = course.root.join(&file);
    let trouble = |error| {
        format!(
            "cannot reset {file}: {error}. It is unchanged; see that the disk has room \
             and can be written"
        )
    };
    let backup = match course.read(step) {
        Ok(source) if source == starter => None,
        _ if !path.exists() => None,
        _ => Some(back_up(&course.root, &file).map_err(trouble)?),
    };
    write_whole(&path, starter.as_bytes()).map_err(trouble)?;
    session.state.step = Some(step);
    if let Some(backup) = backup {
        writeln!(session.screen, "Your text is saved as {backup}")?;
    }
    Ok(writeln!(session.screen, "{file} is the starter again.")?)
}
