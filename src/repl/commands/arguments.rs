//! The arguments that several commands take.

use super::prelude::*;
use crate::course::judge::{Course, Judge, Verdict};
use crate::message::{join, list};
use crate::play::Shape;
use crate::play::player::Player;
use crate::repl::args::normalize;

/// The course that the working folder lies in.
pub fn course() -> CommandResult<Course> {
    Ok(Course::here().ok_or(message!(player_no_course))?)
}

/// Takes `ROWSxCOLS [K]` from `args`, if it is there.
pub fn shape(args: &mut CommandArgs) -> CommandResult<Option<Shape>> {
    let shape = args.size().map(|(rows, cols)| Shape::new(rows, cols, args.number()));
    shape.transpose().map_err(|why| CommandError::Usage(why))
}

/// Takes a strategy from `args`.
pub fn player(args: &mut CommandArgs) -> CommandResult<Player> {
    args.next_as(Player::named).ok_or_else(|| {
        let problem = args.missing(keys::args_no_strategy, keys::args_not_strategy);
        message!(args_strategies { problem, names: list(Player::all(), keys::list_comma) }).into()
    })
}

/// The step that ends the line, or else the current one.
pub fn last_step(session: &mut Session, args: &mut CommandArgs) -> CommandResult<&'static Step> {
    let named = args.next_as(syllabus::find);
    if named.is_none() && !args.is_empty() {
        return Err(args.missing(keys::args_no_step, keys::args_not_step));
    }
    args.end()?;
    select_step(session, named)
}

/// The steps of one word: a step, a chapter, a range, or `all`.
pub fn step_range(word: &str) -> Option<&'static [Step]> {
    if word == "all" { Some(&STEPS) } else { syllabus::find_range(word) }
}

/// The steps of a list such as `1.1-1.4,2`, in the order of the course.
pub fn steps(text: &str) -> CommandResult<Vec<&'static Step>> {
    let text = normalize(text).replace(['–', '—', '~'], "-").replace("..", "-").replace(',', " ");
    let text = join(text.split('-').map(str::trim), "-");
    let mut ids = Vec::new();
    for piece in text.split_whitespace() {
        let Some(steps) = step_range(piece) else {
            return Err(CommandError::Usage(message!(args_not_steps { word: quoted(piece) })));
        };
        ids.extend(steps.iter().map(|step| step.id));
    }
    if ids.is_empty() {
        return Err(CommandError::Usage(message!(args_no_steps)));
    }
    Ok(STEPS.iter().filter(|step| ids.contains(&step.id)).collect())
}

/// Makes `named` the current step. Without it, that is the last one used, or else the first that
/// does not pass.
pub fn select_step(
    session: &mut Session,
    named: Option<&'static Step>,
) -> CommandResult<&'static Step> {
    let step = named.or(session.state.step).map_or_else(first_to_do, Ok)?;
    session.state.step = Some(step);
    Ok(step)
}

/// The first step on the route that does not pass, or else the last. Outside a course, none passes.
fn first_to_do() -> CommandResult<&'static Step> {
    let Some(course) = Course::here() else {
        return Ok(&STEPS[0]);
    };
    let judge = Judge::new(course.cache());
    let progress = Progress::new(message!(busy_checking_steps));
    for step in course.route() {
        if judge.summary(&course, step, &|| progress.tick())?.verdict != Verdict::Passed {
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
        return Err(CommandError::Usage(message!(args_many_folders)));
    }
    if name.contains('\u{fffd}') {
        return Err(message!(args_name_not_utf8).into());
    }
    Ok(name)
}
