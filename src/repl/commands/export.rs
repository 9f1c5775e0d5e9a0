//! `export`.

use std::path::Path;

use super::arguments::{course, one_folder};
use super::prelude::*;
use crate::course::folder::{gather, is_vacant, write_package};
use crate::course::judge::Judge;
use crate::text::export::describe;

pub fn export(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = one_folder(args)?;
    let course = course()?;
    let root = Path::new(&name);
    let folder = quoted(&name);
    if !is_vacant(root) {
        return Err(message!(export_in_use { folder }).into());
    }
    let progress = Progress::new(message!(busy_checking_steps));
    let modules = gather(&Judge::new(course.cache()), &course, &|| progress.tick())?;
    drop(progress);
    let (readme, summary) = describe(&modules, &folder);
    write_package(&modules, root, readme)
        .map_err(|error| message!(export_cannot_write { folder, error }))?;
    session.screen.println(summary)
}
