//! The items that a learner's files declare.

use super::source::Source;
use crate::course::rust::{Item, items_with_modules};

pub fn outline(source: &Source) -> Vec<Item<'_>> {
    items_with_modules(source.text(), &|module| {
        let stem = format!("/{}", module.replace("::", "/"));
        let is_it =
            |file: &str| file.trim_end_matches(".rs").trim_end_matches("/mod").ends_with(&stem);
        source.files.iter().find(|file| is_it(&file.path)).map(|file| file.text.as_str())
    })
}
