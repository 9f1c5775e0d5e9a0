//! Step 7.6.

use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const MOVE: &[Param] =
    &[Param::Grid, Param::Mark, Param::Number("row", 0), Param::Number("col", 0)];

/// A probe of one trial move. `body` ends it, and gives the grid that it saw meanwhile.
macro_rules! with_trial {
    (|$trial:ident| $body:expr) => {
        probe!(|args| {
            let mut grid = args.grid()?;
            let mark = args.mark()?;
            let cell = (args.number(0..=99)?, args.number(0..=99)?);
            let during: Option<String> =
                exercise::try_move(&mut grid, cell, mark).map(|$trial| $body);
            Ok(record!(tried { during, after: grid_text(&grid) }).into())
        })
    };
}

pub fn parts() -> Vec<Part> {
    let dropped = with_trial!(|trial| grid_text(&trial));
    let kept = with_trial!(|trial| {
        let during = grid_text(&trial);
        trial.keep();
        during
    });
    let nested = with_trial!(|trial| {
        let mut trial = trial;
        let reply = ch3::free_cells(&trial).pop().unwrap_or_default();
        let inner = exercise::try_move(&mut trial, reply, Mark::O);
        let both = inner.map(|inner| {
            let both = grid_text(&inner);
            inner.keep();
            both
        });
        both.unwrap_or_else(|| grid_text(&trial))
    });
    let winning_move = probe!(|args| {
        let mut grid = args.grid()?;
        let mark = args.mark()?;
        let cell = exercise::winning_move(&mut grid, args.number(1..=20)?, mark);
        Ok(record!(found { cell, after: grid_text(&grid) }).into())
    });
    vec![
        Part::new("try_move", MOVE, moves, dropped)
            .needs(&["Deref for"])
            .mistake("off_the_grid", |case| case.right() || case.panicked("out of bounds"))
            .mistake("takes_a_taken_cell", |case| {
                case.right()
                    || (case.yours()["during"].is("Some") && case.expected()["during"].is("None"))
            })
            .mistake("not_taken_back", |case| is_right(case, "during"))
            .mistake("not_played", |case| is_right(case, "after")),
        Part::new("keep", MOVE, moves, kept).mistake("not_kept", |case| is_right(case, "during")),
        Part::new("deref_mut", MOVE, moves, nested)
            .mistake("restores_everything", |case| is_right(case, "during")),
        Part::new("winning_move", &[Param::Grid, Param::Mark, Param::K], positions, winning_move)
            .mistake("leaves_a_mark", |case| is_right(case, "cell"))
            .mistake("never_finds_a_win", |case| case.yours()["cell"].is("None"))
            .mistake("ignores_k", |case| case.right() || case.number(2) != 3)
            .mistake("not_the_first", |case| {
                case.right()
                    || (case.yours()["cell"].is("Some") && case.expected()["cell"].is("Some"))
            }),
    ]
}

fn is_right(case: &Case, field: &str) -> bool {
    case.yours()[field] == case.expected()[field]
}

/// Each mark in each cell of a few grids, and in the cells just outside them.
fn moves() -> Vec<String> {
    let mut cases = Vec::new();
    for grid in [".../.../...", "X../.O./..X", "XO../..../.OX.", "X../O../.X./..O", "XOX/OX./OXO"] {
        for row in 0..=4 {
            for col in 0..=4 {
                for mark in ["X", "O"] {
                    cases.push(format!("{grid} {mark} {row} {col}"));
                }
            }
        }
    }
    cases
}

/// Every game of tic-tac-toe that is not won, and some larger ones.
fn positions() -> Vec<String> {
    let mut cases = with_each_mark(|board| !matches!(ch1::outcome(board), Outcome::Won(_)));
    cases.iter_mut().for_each(|case| *case += " 3");
    let mut dice = Dice::new(6);
    for size in grid_sizes(4, 9) {
        let grid = scatter(size, 50, &mut dice);
        if ch3::winner(&grid, 4).is_none() {
            cases.extend(combined(&[grid_text(&grid)], " ", &["X 4", "O 4"]));
        }
    }
    cases
}
