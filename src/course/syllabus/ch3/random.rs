//! Step 3.5. Fairness is counted over many seeded rolls, so any fair method passes.

use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

const ROLLS: i128 = 3000;

pub fn parts() -> Vec<Part> {
    let free = probe!(|args| {
        let free: Vec<(usize, usize)> = exercise::free_cells(&args.grid()?);
        Ok(free.into())
    });
    let one_move = probe!(|args| {
        let (grid, seed) = (args.grid()?, args.seed()?);
        let cell: Option<(usize, usize)> = exercise::computermove(&grid, &mut Dice::new(seed));
        let again = exercise::computermove(&grid, &mut Dice::new(seed));
        Ok(if cell == again { cell.into() } else { record!(unrepeatable { cell, again }).into() })
    });
    let many_moves = probe!(|args| {
        let (grid, mut dice) = (args.grid()?, Dice::new(35));
        let mut times = vec![vec![0; grid.cols()]; grid.rows()];
        for _ in 0..3000 {
            if let Some((row, col)) = exercise::computermove(&grid, &mut dice) {
                times[row][col] += 1;
            }
        }
        Ok(record!(chosen { times: Value::Matrix(times) }).into())
    });
    let seeded = || listed(grids().iter().zip(1..).map(|(grid, seed)| format!("{grid} {seed}")));
    vec![
        Part::new("free_cells", &[Param::Grid], grids, free)
            .mistake("column_first", |case| {
                let free = ch3::free_cells(&case.grid()).into_iter();
                case.says(Vec::from_iter(free.map(|(row, col)| (col, row))))
            })
            .mistake("lists_the_taken", |case| {
                let grid = case.grid();
                case.says(Vec::from_iter(cells(&grid).filter(|&cell| grid[cell].is_some())))
            })
            .mistake("swapped", is_right_on_squares),
        Part::new("computermove", &[Param::Grid, Param::Seed], seeded, one_move)
            .chooses()
            .rule(|args, yours| any_free(yours, &args.grid()?))
            .mistake("rolls_on_a_full_grid", |case| case.right() != ch3::judge_draw(&case.grid()))
            .mistake("never_the_last", |case| {
                case.right()
                    || (ch3::free_cells(&case.grid()).len() == 1 && case.panicked("0 sides"))
            })
            .mistake("luck_from_elsewhere", |case| case.right() || case.yours().is("unrepeatable")),
        Part::new("computermove", &[Param::Grid], uneven_grids, many_moves)
            .rule(is_fair)
            .mistake("always_one_cell", |case| counts(&case.grid(), case.yours()).contains(&ROLLS))
            .mistake("never_the_last", |case| counts(&case.grid(), case.yours()).last() == Some(&0))
            .mistake("unfair", |case| {
                counts(&case.grid(), case.yours()).iter().sum::<i128>() == ROLLS
            }),
    ]
}

/// How often each free cell was chosen.
fn counts(grid: &Grid, yours: &Value) -> Vec<i128> {
    let all = yours.numbers().into_iter().zip(cells(grid));
    all.filter(|&(_, cell)| grid[cell].is_none()).map(|(count, _)| count).collect()
}

/// Each count must lie within five standard deviations. A fair method misses that about once in
/// two million counts.
fn is_fair(args: &mut Args, yours: &Value) -> Result<(), Value> {
    let grid = args.grid()?;
    let free = ch3::free_cells(&grid).len();
    let mean = ROLLS as f64 / free.max(1) as f64;
    let spread = 5.0 * (mean * (1.0 - mean / ROLLS as f64)).sqrt();
    let counts = counts(&grid, yours);
    if counts.len() == free && counts.iter().all(|&count| (count as f64 - mean).abs() <= spread) {
        return Ok(());
    }
    let least = (mean - spread).round() as u32;
    let most = (mean + spread).round() as u32;
    Err(record!(fair { least, most }).into())
}

fn grids() -> Vec<String> {
    let mut dice = Dice::new(35);
    let mut grids = Vec::new();
    for size in grid_sizes(2, 6).chain([(20, 20)]) {
        for percent in [0, 30, 50, 70, 90, 100] {
            grids.push(grid_text(&scatter(size, percent, &mut dice)));
        }
    }
    let to_move = positions().filter(|board| is_ongoing(board));
    [grids, listed(to_move.map(board_text))].concat()
}

/// Grids on which "the next free cell" and "a row, then a cell in it" are both unfair.
fn uneven_grids() -> Vec<String> {
    listed(&[
        "XOX/XOO/O..",
        ".OX/XOO/OX.",
        "..X/XOO/OX.",
        ".../XOX/OX.",
        ".XO/.OX/.X.",
        ".../.../...",
        "...../XOXO./X.OXO",
        "..../..../..../..../....",
    ])
}
