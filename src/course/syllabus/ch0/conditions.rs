//! Step 0.7.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let border_cells = probe!(|args| {
        let cells: usize = exercise::border_cells(args.number(0..=100)?);
        Ok(cells.into())
    });
    vec![
        Part::new("border_cells", SIDE, || listed(0..=100), border_cells)
            .mistake("goes_below_zero", |case| match case.number(0) {
                0 => case.underflowed(),
                side => side == 1 || case.right(),
            })
            .mistake("one_cell_has_no_border", |case| match case.number(0) {
                1 => case.says(0),
                _ => case.right(),
            })
            .mistake("counts_corners_twice", |case| {
                case.number(0) < 2 || case.says(4 * case.number(0))
            })
            .mistake("no_brackets", |case| match case.number(0) {
                0 | 1 => case.right(),
                side => case.says(4 * side - 1),
            })
            .mistake("zero_has_cells", |case| {
                case.right() || (case.number(0) == 0 && case.returned())
            })
            .mistake("formula_starts_late", |case| case.right() != (case.number(0) == 2)),
    ]
}
