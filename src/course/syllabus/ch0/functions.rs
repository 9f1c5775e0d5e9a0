//! Step 0.6.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let cell_number = probe!(|args| {
        let cell: usize = exercise::cell_number(args.number(1..=3)?, args.number(1..=3)?);
        Ok(cell.into())
    });
    vec![
        Part::new("cell_number", ROW_AND_COL, rows_and_cols, cell_number)
            .mistake("counts_its_own_row", |case| case.says(case.number(0) * 3 + case.number(1)))
            .mistake("multiplies", |case| case.says(case.number(0) * case.number(1)))
            .mistake("goes_down_first", |case| {
                case.says(ch0::cell_number(case.number(1), case.number(0)))
            })
            .mistake("returns_an_index", |case| {
                case.says(ch0::cell_number(case.number(0), case.number(1)) - 1)
            })
            .mistake("adds", |case| case.says(case.number(0) + case.number(1)))
            .mistake("no_brackets", |case| match case.number(0) {
                3 => case.says(case.number(1)),
                _ => case.underflowed(),
            }),
    ]
}
