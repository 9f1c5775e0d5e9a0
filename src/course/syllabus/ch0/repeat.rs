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
            .mistake("loop_never_runs", |case| case.says(1))
            .mistake("never_stops", |case| {
                case.right() || (case.number(0) == 2 && case.timed_out())
            })
            .mistake("rounds_down", |case| case.says(case.number(0).isqrt()))
            .mistake("returns_the_square", |case| case.says(ch0::side_for(case.number(0)).pow(2)))
            .mistake("returns_the_number", |case| case.says(case.number(0)))
            .mistake("doubles_the_side", |case| {
                case.says(ch0::side_for(case.number(0)).next_power_of_two())
            }),
    ]
}
