//! Step 3.5. Fairness is counted over many seeded rolls, so any fair method passes.

use super::prelude::*;
use crate::ch3 as exercise;

pub fn parts() -> Vec<Part> {
    let free = probe!(|args| {
        let free: Vec<(usize, usize)> = exercise::free_cells(&args.grid()?);
        Ok(format!("{free:?}"))
    });
    let one_move = probe!(|args| {
        let (grid, seed) = (args.grid()?, args.seed()?);
        let first: Option<(usize, usize)> = exercise::computermove(&grid, &mut Dice::new(seed));
        let again = exercise::computermove(&grid, &mut Dice::new(seed));
        Ok(if first == again {
            format!("{first:?}")
        } else {
            format!("{first:?}, then {again:?} from the same seed")
        })
    });
    let many_moves = probe!(|args| {
        let (grid, mut dice) = (args.grid()?, Dice::new(35));
        let mut times = vec![vec![0; grid.cols()]; grid.rows()];
        for _ in 0..3000 {
            if let Some((row, col)) = exercise::computermove(&grid, &mut dice) {
                times[row][col] += 1;
            }
        }
        let line =
            |row: &Vec<u32>| row.iter().map(|count| format!("{count:>5}")).collect::<String>();
        Ok(format!(
            "times chosen in 3000:\n{}",
            times.iter().map(line).collect::<Vec<_>>().join("\n")
        ))
    });
    vec![
        Part::new("free_cells", "GRID", grids, free)
            .mistake("Your pairs are (column, row). The row comes first.", |case| {
                case.says(
                    ch3::free_cells(&case.grid())
                        .iter()
                        .map(|&(row, col)| (col, row))
                        .collect::<Vec<_>>(),
                )
            })
            .mistake(SWAPPED, is_right_on_squares),
        Part::new(
            "computermove",
            "GRID SEED",
            || grids().iter().zip(1..).map(|(grid, seed)| format!("{grid} {seed}")).collect(),
            one_move,
        )
        .chooses()
        .rule(|args, yours| any_free(yours, &args.grid()?))
        .mistake("A full grid has no move. Return `None` there, before you roll.", |case| {
            case.right() != ch3::judge_draw(&case.grid())
        })
        .mistake(NEVER_THE_LAST, |case| {
            case.right() || (ch3::free_cells(&case.grid()).len() == 1 && case.panicked("0 sides"))
        })
        .mistake(
            "The same seed gives you different moves. Take all your luck from `dice`.",
            |case| case.right() || case.yours().contains("same seed"),
        ),
        Part::new("computermove", "GRID", uneven_grids, many_moves)
            .rule(is_fair)
            .mistake(
                "You choose one cell every time. Roll the `dice` that you are given, and do \
                 not make new ones.",
                |case| counts(&case.grid(), case.yours()).contains(&3000),
            )
            .mistake(NEVER_THE_LAST, |case| counts(&case.grid(), case.yours()).last() == Some(&0)),
    ]
}

const NEVER_THE_LAST: &str =
    "You never pick the last free cell. `roll(n)` already stops at `n - 1`, so do not subtract 1.";

/// How often each free cell was chosen.
fn counts(grid: &Grid, yours: &str) -> Vec<u32> {
    let numbers = yours.lines().skip(1).flat_map(str::split_whitespace);
    let free = numbers.zip(cells(grid)).filter(|&(_, cell)| grid[cell].is_none());
    free.filter_map(|(number, _)| number.parse().ok()).collect()
}

/// Each count must lie within five standard deviations. A fair method misses that about once in
/// two million counts.
fn is_fair(args: &mut Args, yours: &str) -> Result<(), String> {
    let grid = args.grid()?;
    let free = ch3::free_cells(&grid).len();
    let mean = 3000.0 / free.max(1) as f64;
    let spread = 5.0 * (mean * (1.0 - mean / 3000.0)).sqrt();
    let counts = counts(&grid, yours);
    if counts.len() == free && counts.iter().all(|&count| (f64::from(count) - mean).abs() <= spread)
    {
        return Ok(());
    }
    Err(format!(
        "{:.0} to {:.0} times\nfor each free cell",
        (mean - spread).max(0.0),
        mean + spread
    ))
}

fn grids() -> Vec<String> {
    let mut dice = Dice::new(35);
    let mut grids = Vec::new();
    for size in grid_sizes(2, 6).chain([(20, 20)]) {
        grids.extend(
            [0, 30, 50, 70, 90, 100].map(|percent| grid_text(&scatter(size, percent, &mut dice))),
        );
    }
    let to_move = positions().filter(|board| is_ongoing(board));
    grids.into_iter().chain(to_move.map(board_text)).collect()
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
