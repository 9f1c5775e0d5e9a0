//! Step 0.21.

use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let has_top_row = probe!(|args| {
        let has: bool = exercise::has_top_row(&args.board()?, args.mark()?);
        Ok(has.into())
    });
    let params = &[Param::Board, Param::Mark];
    vec![
        Part::new("has_top_row", params, || with_each_mark(|_| true), has_top_row)
            .mistake("one_cell_is_enough", |case| {
                case.says(case.board()[..3].contains(&Some(case.mark())))
            })
            .mistake("numbers_as_indices", |case| {
                case.says(case.board()[1..4] == [Some(case.mark()); 3])
            })
            .mistake("any_mark", |case| case.says(!case.board()[..3].contains(&None)))
            .mistake("two_cells_are_enough", |case| {
                let held = (0..3).filter(|&index| case.board()[index] == Some(case.mark()));
                case.right() || (held.count() == 2 && case.says(true))
            }),
    ]
}
