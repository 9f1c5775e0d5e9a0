//! `init` and `reset`.

use std::path::Path;

use super::arguments::{course, one_folder};
use super::prelude::*;
use crate::course::folder::{self, Refusal};

pub fn init(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = one_folder(args)?;
    let folder = quoted(&name);
    let changes = folder::init(Path::new(&name)).map_err(|refusal| match refusal {
        Refusal::NotEmpty => message!(init_not_empty { folder }),
        Refusal::Newer => message!(init_newer { folder }),
        Refusal::Io(error) => message!(init_cannot_write { folder, error }),
    })?;

    for (file, backup) in &changes.backed_up {
        session.screen.println(message!(init_refreshed { file, backup }))?;
    }
    session.screen.println(match changes.was_course {
        true => message!(init_updated { folder, added: changes.added }),
        false => message!(init_written { folder }),
    })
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
    let steps: Vec<&Step> = STEPS.iter().filter(is_meant).collect();
    let Some(first) = steps.first() else { return session.screen.println(keys::reset_nothing) };
    session.state.step = Some(first);
    for step in steps {
        let file = step.file();
        let backup =
            folder::reset(&course, step).map_err(|error| message!(reset_failed { file, error }))?;
        if let Some(backup) = backup {
            session.screen.println(message!(reset_saved { backup }))?;
        }
        session.screen.println(message!(reset_done { file }))?;
    }
    Ok(())
}
