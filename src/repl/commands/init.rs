//! `init` and `reset`.

use std::io::Write;
use std::path::Path;

use super::arguments::{course, one_folder};
use super::prelude::*;
use crate::course::folder::{self, Refusal};
use crate::course::syllabus::{self, STEPS, Step};
use crate::repl::args::quoted;

pub fn init(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = one_folder(args)?;
    let shown = quoted(&name);
    let changes = folder::init(Path::new(&name)).map_err(|refusal| match refusal {
        Refusal::NotEmpty => {
            format!("{shown} is not empty, and is not a course; name a new or an empty folder")
        }
        Refusal::Newer => {
            format!("{shown} was written by a newer arraycade; upgrade this one first")
        }
        Refusal::Io(error) => {
            format!(
                "cannot write the course in {shown}: {error}; choose a folder that you can write to"
            )
        }
    })?;

    let screen = &mut session.screen;
    for (file, backup) in &changes.backed_up {
        writeln!(screen, "Refreshed {file}; the old one is {backup}")?;
    }
    let added = changes.added;
    Ok(match changes.was_course {
        true => writeln!(
            screen,
            "{shown} is up to date. Files added: {added}. Your exercises are as you left them."
        ),
        false => writeln!(
            screen,
            "The course is in {shown}. Go into that folder, run `arraycade`, and type `lesson`."
        ),
    }?)
}

pub fn reset(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    // This one replaces files, so what is meant is never guessed.
    let named = args.next_as(syllabus::find);
    let chapter = args.next_as(|word| syllabus::find_chapter(word).filter(|_| named.is_none()));
    if named.is_none() && chapter.is_none() && !args.take("all") {
        return Err(args.missing(keys::args_no_step, keys::args_not_step));
    }
    args.end()?;
    let course = course()?;
    let is_meant = |step: &&Step| match named {
        Some(named) => named.id == step.id,
        None => {
            chapter.is_none_or(|chapter| chapter.folder == step.chapter) && course.has_started(step)
        }
    };
    let steps = Vec::from_iter(STEPS.iter().filter(is_meant));
    for step in &steps {
        let file = step.file();
        let backup = folder::reset(&course, step).map_err(|error| {
            format!("cannot reset {file}: {error}. It is unchanged; see that the disk has room and can be written")
        })?;
        if let Some(backup) = backup {
            writeln!(session.screen, "Your text is saved as {backup}")?;
        }
        writeln!(session.screen, "{file} is the starter again.")?;
    }
    match steps.first() {
        Some(step) => session.state.step = Some(step),
        None => {
            writeln!(session.screen, "None of those steps is started, so nothing has changed.")?
        }
    }
    Ok(())
}
