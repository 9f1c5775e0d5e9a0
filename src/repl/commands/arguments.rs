//! The arguments that several commands take.

use super::prelude::*;
use crate::course::judge::{Course, Judge, Verdict};
use crate::course::syllabus::{self, STEPS, Step};
use crate::play::Shape;
use crate::play::player::Player;
use crate::repl::args::{fold, quoted};
use crate::repl::progress::Progress;
use crate::text::refusal::NO_COURSE;

/// The course that the working folder lies in.
pub fn course() -> CommandResult<Course> {
    Ok(Course::here().ok_or(NO_COURSE)?)
}

/// Takes `ROWSxCOLS [K]` from `args`, if it is there.
pub fn shape(args: &mut CommandArgs) -> CommandResult<Option<Shape>> {
    let shape = args.size().map(|(rows, cols)| Shape::new(rows, cols, args.number()));
    shape.transpose().map_err(CommandError::Usage)
}

/// Takes a strategy from `args`.
pub fn player(args: &mut CommandArgs) -> CommandResult<Player> {
    args.next_as(Player::named).ok_or_else(|| {
        let names = Vec::from_iter(Player::all().iter().map(Player::to_string)).join(", ");
        format!(
            "{}\nThe strategies: {names}, file:PATH, exec:PATH",
            args.missing(keys::args_no_strategy, keys::args_not_strategy)
        )
        .into()
    })
}

/// The step that ends the line, or else the step in hand.
pub fn last_step(session: &mut Session, args: &mut CommandArgs) -> CommandResult<&'static Step> {
    let named = args.next_as(syllabus::find);
    if named.is_none() && !args.is_empty() {
        return Err(args.missing(keys::args_no_step, keys::args_not_step));
    }
    args.end()?;
    take_in_hand(session, named)
}

/// The steps of a list such as `1.1-1.4,2`, in the order of the course.
pub fn steps(text: &str) -> CommandResult<Vec<&'static Step>> {
    let text = fold(text).replace(['–', '—', '~'], "-").replace("..", "-").replace(',', " ");
    let text = Vec::from_iter(text.split('-').map(str::trim)).join("-");
    let mut ids = Vec::new();
    for piece in text.split_whitespace() {
        let steps = if piece == "all" { Some(&STEPS[..]) } else { syllabus::find_range(piece) };
        let why = || {
            format!("{} is not a step, a chapter, or a rising range such as 1.1-1.4", quoted(piece))
        };
        ids.extend(steps.ok_or_else(|| CommandError::Usage(why()))?.iter().map(|step| step.id));
    }
    if ids.is_empty() {
        return Err(CommandError::Usage(
            "the steps are missing; name some, as in 1.1-1.4,2".to_string(),
        ));
    }
    Ok(STEPS.iter().filter(|step| ids.contains(&step.id)).collect())
}

/// Makes `named` the step in hand. Without it, that is the last one used, or else the first that
/// does not pass.
pub fn take_in_hand(
    session: &mut Session,
    named: Option<&'static Step>,
) -> CommandResult<&'static Step> {
    let step = named.or(session.state.step).map_or_else(first_to_do, Ok)?;
    session.state.step = Some(step);
    Ok(step)
}

/// The first step that does not pass, or else the last. Outside a course, none passes.
fn first_to_do() -> CommandResult<&'static Step> {
    let Some(course) = Course::here() else {
        return Ok(&STEPS[0]);
    };
    let (judge, progress) =
        (Judge::new(course.cache()), Progress::new(message!(busy_checking_steps)));
    for step in STEPS.iter() {
        let cancel = || progress.tick();
        if judge.summary(&course, step, &cancel)?.verdict != Verdict::Passed {
            return Ok(step);
        }
    }
    Ok(&STEPS[STEPS.len() - 1])
}

/// The name of a folder to write, which is the only argument.
pub fn one_folder(args: &mut CommandArgs) -> CommandResult<String> {
    let name = args
        .next()
        .filter(|name| !name.is_empty())
        .ok_or_else(|| args.missing(keys::args_no_folder, keys::args_not_folder))?;
    if !args.is_empty() {
        return Err(CommandError::Usage(
            "one folder, please; put a name that has spaces in \"quotes\"".to_string(),
        ));
    }
    if name.contains('\u{fffd}') {
        return Err("that name is not UTF-8; choose another".into());
    }
    Ok(name)
}
