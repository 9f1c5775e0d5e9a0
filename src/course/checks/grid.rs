//! Step 3.2.

use super::prelude::*;
use crate::ch3 as exercise;

pub fn parts() -> Vec<Part> {
    let shape = probe!(|args| {
        let (rows, cols) = args.size(20)?;
        let grid: exercise::Grid = exercise::initi_board(rows, cols);
        let size: (usize, usize) = (grid.rows(), grid.cols());
        Ok(format!("rows() is {} and cols() is {}", size.0, size.1))
    });
    let write = probe!(|args| {
        let (rows, cols) = args.size(20)?;
        let target = (args.number(0..=40)?, args.number(0..=40)?);
        let mut grid = exercise::initi_board(rows, cols);
        if target.0 >= rows || target.1 >= cols {
            let read = panics(|| grid[target]);
            let write = panics(|| grid[target] = None);
            return Ok(format!("reading panics: {read}; writing panics: {write}"));
        }
        grid[target] = Some(Mark::X);
        let mut seen = ch3::initi_board(rows, cols);
        cells(&seen).for_each(|cell| seen[cell] = grid[cell]);
        Ok(format!("writing X there leaves {}", grid_text(&seen)))
    });
    vec![
        Part::new("initi_board", "SIZE=3x5", all_sizes, shape)
            .needs(&["struct Grid", "fn rows(", "fn cols("])
            .mistake(SWAPPED, |case| case.answers(&format!("{}x{}", case.size().1, case.size().0))),
        Part::new("index", "SIZE=3x5 ROW=1 COL=3", cases, write)
            .needs(&["impl Index<", "impl IndexMut<", "fn index_mut("])
            .mistake(
                "A column past the edge lands in the next row of your flat `Vec`. Use \
                 `assert!` to panic there instead.",
                |case| {
                    case.right()
                        || (case.number(2) >= case.size().1 && case.yours().contains("false"))
                },
            )
            .mistake(SWAPPED, |case| case.right() || case.size().0 != case.size().1),
    ]
}

fn cases() -> Vec<String> {
    let mut cases = Vec::new();
    for outside in [false, true] {
        for (rows, cols) in sizes(7).into_iter().chain([(20, 19)]) {
            let around = cells(&ch3::initi_board(rows + 1, cols + 1));
            let chosen = around.filter(|&(row, col)| (row == rows || col == cols) == outside);
            cases.extend(chosen.map(|(row, col)| format!("{rows}x{cols} {row} {col}")));
        }
    }
    cases
}
