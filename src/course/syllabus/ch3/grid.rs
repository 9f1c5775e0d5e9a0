//! Step 3.2.

use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

const SIZE: Param = Param::Size("3x5");

pub fn parts() -> Vec<Part> {
    let shape = probe!(|args| {
        let (rows, cols) = args.size(20)?;
        let grid: exercise::Grid = exercise::initi_board(rows, cols);
        let (rows, cols): (usize, usize) = (grid.rows(), grid.cols());
        Ok(record!(shape { rows, cols }).into())
    });
    let write = probe!(|args| {
        let (rows, cols) = args.size(20)?;
        let target = (args.number(0..=40)?, args.number(0..=40)?);
        let mut grid = exercise::initi_board(rows, cols);
        if target.0 >= rows || target.1 >= cols {
            let reading = panics(|| grid[target]);
            let writing = panics(|| grid[target] = None);
            return Ok(record!(outside { reading, writing }).into());
        }
        grid[target] = Some(Mark::X);
        Ok(record!(written { grid: grid_of(rows, cols, |cell| grid[cell]) }).into())
    });
    vec![
        Part::new("initi_board", &[SIZE], all_sizes, shape)
            .needs(&["struct Grid", "fn rows(", "fn cols("])
            .mistake("sides_swapped", |case| {
                case.answers(&format!("{}x{}", case.size().1, case.size().0))
            })
            .mistake("one_side_twice", |case| {
                let (rows, cols) = case.size();
                [rows, cols].iter().any(|side| case.answers(&format!("{side}x{side}")))
            }),
        Part::new("index", &[SIZE, Param::Number("row", 1), Param::Number("col", 3)], cases, write)
            .needs(&["impl Index<", "impl IndexMut<", "fn index_mut("])
            .mistake("guards_one_way", |case| {
                case.right() || case.yours()["reading"] != case.yours()["writing"]
            })
            .mistake("counts_from_one", |case| case.underflowed() || case.expected().is("outside"))
            .mistake("column_spills_over", |case| {
                case.right() || (case.number(2) >= case.size().1 && case.yours().is("outside"))
            })
            .mistake("swapped", |case| case.right() || case.size().0 != case.size().1),
    ]
}

fn cases() -> Vec<String> {
    let mut cases = Vec::new();
    for outside in [false, true] {
        for (rows, cols) in sizes(7).into_iter().chain([(20, 19)]) {
            let around = cells(&ch3::initi_board(rows + 1, cols + 1));
            let chosen = around.filter(|&(row, col)| (row == rows || col == cols) == outside);
            for (row, col) in chosen {
                cases.push(format!("{rows}x{cols} {row} {col}"));
            }
        }
    }
    cases
}
