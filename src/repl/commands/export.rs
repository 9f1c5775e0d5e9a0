//! `export`.

use std::io::Write;
use std::path::Path;

use super::arguments::{course, one_folder};
use super::prelude::*;
use crate::course::folder::{Export, is_vacant};
use crate::course::judge::Judge;
use crate::repl::args::quoted;
use crate::repl::progress::Progress;
use crate::text::export::{readme, summary};

pub fn export(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = one_folder(args)?;
    let (course, root, shown) = (course()?, Path::new(&name), quoted(&name));
    if !is_vacant(root) {
        return Err(format!(
            "{shown} is in use, and `export` replaces nothing; name a new or an empty folder"
        )
        .into());
    }
    let progress = Progress::new(message!(busy_checking_steps));
    let cancel = || progress.tick();
    let export = Export::gather(&Judge::new(course.cache()), &course, &cancel)?;
    drop(progress);
    export.write(root, readme(&export.origins)).map_err(|error| {
        format!(
            "cannot write the package in {shown}: {error}; choose a folder that you can write to"
        )
    })?;

    write!(session.screen, "Your package is in {shown}.\n{}", summary(&export.origins))?;
    Ok(writeln!(
        session.screen,
        "Go into that folder, and run `cargo run`. `lesson end` says what comes next."
    )?)
}
