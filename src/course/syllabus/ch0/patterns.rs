//! Step 0.13.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let lines_through = probe!(|args| {
        let lines: usize = exercise::lines_through(args.number(0..=usize::MAX)?);
        Ok(lines.into())
    });
    vec![
        Part::new("lines_through", CELL, || listed(0..=100), lines_through)
            .mistake("lines_outside", |case| case.right() == (1..=9).contains(&case.number(0)))
            .mistake("always_zero", |case| case.says(0))
            .mistake("lines_past_nine", |case| case.right() == (case.number(0) <= 9))
            .mistake("misses_a_cell", |case| case.right() || case.says(0))
            .mistake("swaps_corners_and_edges", |case| match ch0::lines_through(case.number(0)) {
                2 => case.says(3),
                3 => case.says(2),
                _ => case.right(),
            }),
    ]
}
