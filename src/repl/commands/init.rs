//! `init` and `reset`.

use std::path::Path;

use super::arguments::step_range;
use super::prelude::*;
use crate::course::folder::{self, Refusal};

pub fn init(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = args.folder()?;
    let folder = quoted(&name);
    let changes =
        folder::init(Path::new(&name), session.language).map_err(|refusal| match refusal {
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
    let Some(named) = args.next_as(|word| step_range(word).filter(|_| !word.contains('-'))) else {
        return Err(args.missing(keys::args_no_step, keys::args_not_step));
    };
    args.end()?;
    let course = course()?;
    let steps: Vec<&Step> =
        named.iter().filter(|step| named.len() == 1 || course.has_started(step)).collect();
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
