//! Step 0.12.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let opposite = probe!(|args| {
        let place: (usize, usize) = exercise::opposite((args.number(1..=3)?, args.number(1..=3)?));
        Ok(place.into())
    });
    vec![
        Part::new("opposite", ROW_AND_COL, rows_and_cols, opposite)
            .mistake("counts_from_zero", |case| case.says((3 - case.number(0), 3 - case.number(1))))
            .mistake("column_first", |case| case.says((4 - case.number(1), 4 - case.number(0))))
            .mistake("only_swaps", |case| case.says((case.number(1), case.number(0)))),
    ]
}
