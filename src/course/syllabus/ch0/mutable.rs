//! Step 0.4.

use super::shared::*;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let free = program(|_| Ok("Free cells: 9\nFree cells: 8\n".into()))
        .mistake("does_not_change", |case| case.says("Free cells: 9\nFree cells: 9\n"))
        .mistake("changes_too_early", |case| case.says("Free cells: 8\nFree cells: 8\n"))
        .mistake("becomes_negative", |case| prints(case, "-1"));
    vec![free]
}
