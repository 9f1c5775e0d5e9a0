//! Step 0.5.

use super::shared::*;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let row = program(|_| Ok("Row 5, change -2\nNew row: 3\n".into()))
        .mistake("subtracts_the_change", |case| prints(case, "row: 7"))
        .mistake("converts_the_change", |case| case.panicked("add with overflow"))
        .mistake("small_difference", differs_in_punctuation)
        .mistake("multiplies", |case| prints(case, "row: -10"))
        .mistake("prints_the_old_row", |case| prints(case, "New row: 5\n"));
    vec![row]
}
