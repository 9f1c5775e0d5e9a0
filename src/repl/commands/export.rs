//! `export`.

use std::path::Path;

use super::prelude::*;
use crate::course::folder::{gather, is_vacant, write_package};
use crate::course::judge::Judge;
use crate::text::export::describe;

pub fn export(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let name = args.folder()?;
    let course = course()?;
    let root = Path::new(&name);
    let folder = quoted(&name);
    refuse_if(!is_vacant(root), message!(export_in_use { folder }))?;
    let cancel = busy(message!(busy_checking_steps));
    let modules = gather(&Judge::new(course.cache()), &course, &cancel)?;
    let (readme, summary) = describe(&modules, &folder);
    write_package(&modules, root, readme)
        .map_err(|error| message!(export_cannot_write { folder, error }))?;
    session.screen.println(summary)
}
