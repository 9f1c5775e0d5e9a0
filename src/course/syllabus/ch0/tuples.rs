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
            .mistake("only_swaps", |case| case.says((case.number(1), case.number(0))))
            .mistake("changes_only_one", |case| {
                let (row, col) = (case.number(0), case.number(1));
                case.says((row, 4 - col)) || case.says((4 - row, col))
            })
            .mistake("goes_below_zero", Case::underflowed),
    ]
}
