//! `export`.

use std::path::Path;

use super::arguments::{course, one_folder};
use super::prelude::*;
use crate::course::folder::{Export, is_vacant};
use crate::course::judge::Judge;
use crate::text::export::{readme, summary};

pub fn export(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = one_folder(args)?;
    let course = course()?;
    let root = Path::new(&name);
    let folder = quoted(&name);
    if !is_vacant(root) {
        return Err(message!(export_in_use { folder }).into());
    }
    let progress = Progress::new(message!(busy_checking_steps));
    let export = Export::gather(&Judge::new(course.cache()), &course, &|| progress.tick())?;
    drop(progress);
    export
        .write(root, readme(&export))
        .map_err(|error| message!(export_cannot_write { folder, error }))?;
    session.screen.println(summary(&export, &folder))
}
