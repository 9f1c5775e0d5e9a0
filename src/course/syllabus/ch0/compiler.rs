//! Step 0.3.

use super::shared::*;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let spiral = program(|_| Ok("A 4 by 5 spiral ends at 20.\n".into()))
        .mistake("prints_nothing", prints_nothing)
        .mistake("prints_cols_twice", |case| prints(case, "5 by 5"))
        .mistake("small_difference", differs_in_punctuation)
        .mistake("prints_the_name", |case| prints(case, "A row"));
    vec![spiral]
}
