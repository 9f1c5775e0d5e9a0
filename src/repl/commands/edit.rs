//! `edit`.

use std::path::Path;
use std::process::Command;

use super::arguments::{course, last_step};
use super::prelude::*;
use crate::course::judge::Course;
use crate::course::syllabus::Step;
use crate::repl::args::quoted;
use crate::repl::paths;
use crate::repl::progress::clear_interrupt;

pub fn edit(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let step = last_step(session, args)?;
    open_editor(&course()?, step)
}

/// Opens the learner's file in their editor, and waits for that. No shell is involved.
pub fn open_editor(course: &Course, step: &Step) -> CommandResult {
    let (file, id) = (step.file(), step.id);
    let path = course.root.join(&file);
    if !path.exists() {
        return Err(format!("{file} is not there; `reset {id}` writes its starter").into());
    }
    let mut settings = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| std::env::var(name).ok());
    let setting = settings.find(|setting| !setting.trim().is_empty()).unwrap_or_default();
    let args =
        if Path::new(&setting).is_file() { vec![setting.clone()] } else { paths::split(&setting) };
    let Some((editor, args)) = args.split_first() else {
        return Err(format!(
            "no editor is set; open {file} yourself, or set the variable EDITOR to a program such as \
             `nano` or `code`"
        )
        .into());
    };
    let run = |editor: &str| Command::new(editor).args(args).arg(&path).status();
    // On Windows, some editors are started by a script of their name.
    let ended = run(editor)
        .or_else(|error| if cfg!(windows) { run(&format!("{editor}.cmd")) } else { Err(error) });
    // A Ctrl-C in the editor was meant for the editor.
    clear_interrupt();
    match ended {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!(
            "the editor {} failed ({status}); see that it can open {file}",
            quoted(editor)
        )
        .into()),
        Err(error) => Err(format!(
            "cannot start the editor {}: {error}; correct VISUAL or EDITOR",
            quoted(editor)
        )
        .into()),
    }
}
