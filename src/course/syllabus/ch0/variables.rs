//! Step 0.2.

use super::shared::*;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let cells = program(|_| Ok("The side is 15.\nThe board has 225 cells.\n".into()))
        .mistake("prints_the_name", |case| prints(case, "has cells cells"))
        .mistake("adds_the_sides", |case| prints(case, "has 30 cells"))
        .mistake("small_difference", differs_in_punctuation)
        .mistake("prints_the_side", |case| prints(case, "has 15 cells"))
        .mistake("prints_a_dollar", |case| prints(case, "$225"));
    vec![cells]
}
