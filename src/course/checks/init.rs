//! Step 1.1.

use super::prelude::*;
use crate::ch1 as exercise;

pub fn parts() -> Vec<Part> {
    let init = probe!(|_| {
        let board: Board = exercise::init();
        Ok(board_text(&board))
    });
    let row_col = probe!(|args| {
        let place: (usize, usize) = exercise::row_col(args.number(1..=9)?);
        Ok(format!("{place:?}"))
    });
    vec![
        Part::new("init", "", || listed(&[""]), init),
        Part::new("row_col", "CELL=6", || (1..=9).map(|cell| cell.to_string()).collect(), row_col)
            .mistake("Your rows and columns count from 0. Here they count from 1.", |case| {
                let (row, col) = ch1::row_col(case.number(0));
                case.says((row - 1, col - 1))
            })
            .mistake("You have swapped the row and the column.", |case| {
                let (row, col) = ch1::row_col(case.number(0));
                case.says((col, row))
            })
            .mistake(
                "You divide the cell number itself. Subtract 1 first, to get its index.",
                |case| {
                    let cell = case.number(0);
                    case.says((cell / 3 + 1, cell % 3 + 1))
                        || case.says((cell / 3 + 1, cell % 3))
                        || case.says((cell / 3, cell % 3))
                },
            ),
    ]
}
