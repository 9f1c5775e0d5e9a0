//! Step 1.1.

use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let init = probe!(|_| {
        let board: Board = exercise::init();
        Ok(board.into())
    });
    let row_col = probe!(|args| {
        let place: (usize, usize) = exercise::row_col(args.number(1..=9)?);
        Ok(place.into())
    });
    vec![
        Part::new("init", &[], || listed(&[""]), init)
            .mistake("full_of_o", |case| case.says([Some(Mark::O); 9])),
        Part::new("row_col", &[Param::Number("cell", 6)], || up_to(9), row_col)
            .mistake("counts_from_zero", |case| {
                let (row, col) = ch1::row_col(case.number(0));
                case.says((row - 1, col - 1))
                    || case.says((row - 1, col))
                    || case.says((row, col - 1))
            })
            .mistake("column_first", |case| {
                let (row, col) = ch1::row_col(case.number(0));
                case.says((col, row))
            })
            .mistake("divides_the_number", |case| {
                let cell = case.number(0);
                let (row, col) = ch1::row_col(cell);
                let rows = [row, cell / 3, cell / 3 + 1];
                let cols = [col, cell % 3, cell % 3 + 1];
                rows.iter().any(|&row| cols.iter().any(|&col| case.says((row, col))))
            }),
    ]
}
