//! Step 0.10.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let side_for = probe!(|args| {
        let side: usize = exercise::side_for(args.number(1..=10_000)?);
        Ok(side.into())
    });
    vec![
        Part::new("side_for", NUMBER, || up_to(10_000), side_for)
            .mistake("passes_a_full_spiral", |case| case.says(case.number(0).isqrt() + 1))
            .mistake("loop_never_runs", |case| case.says(1)),
    ]
}
