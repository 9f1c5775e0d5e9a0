//! Step 5.1. A needless clone shows as allocations, and a copied list by its address.

use super::games::{MOVES, games_from, is_right_but_for};
use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let new = probe!(|args| {
        let start = args.grid()?;
        let ch5::GameRecord { start, moves, .. } = args.game(start)?;
        let (address, (_, one_grid)) = (moves.as_ptr(), allocations(|| start.clone()));
        let (game, count) = allocations(|| exercise::record(start, moves));
        let (same, needless) = (game.moves.as_ptr() == address, count.saturating_sub(one_grid));
        let (start, grid) = (grid_text(&game.start), grid_text(&game.grid));
        Ok(record!(game { start, moves: game.moves, grid, same, needless }).into())
    });
    let with_move = probe!(|args| {
        let start = args.grid()?;
        let ch5::GameRecord { start, mut moves, mut grid } = args.game(start)?;
        // The last move is taken back, which leaves room for it in the list.
        let cell = moves.pop().ok_or(message!(arg_no_move))?;
        grid[cell] = None;
        let (address, game) = (moves.as_ptr(), exercise::GameRecord { start, moves, grid });
        let (game, needless) = allocations(|| exercise::with_move(game, cell));
        let same = game.moves.as_ptr() == address;
        let (start, grid) = (grid_text(&game.start), grid_text(&game.grid));
        Ok(record!(game { start, moves: game.moves, grid, same, needless }).into())
    });
    vec![
        Part::new("record", &[Param::Grid, MOVES], || games_from(0), new)
            .needs(&["struct GameRecord"])
            .mistake("clones_the_moves", |case| only_allocates(case) && !clones_a_grid(case))
            .mistake("clones_grids", only_allocates)
            .mistake("plays_on_the_start", |case| {
                is_right_but_for(case, &["start", "grid", "needless"])
                    && case.yours()["start"] == case.expected()["grid"]
            })
            .mistake("grid_stands_still", grid_stands_still)
            .mistake("wrong_marks", has_wrong_marks),
        Part::new("with_move", &[Param::Grid, MOVES], || games_from(1), with_move)
            .mistake("clones_the_game", only_allocates)
            .mistake("move_not_listed", |case| {
                is_right_but_for(case, &["moves"])
                    && case.yours()["moves"].items().len() < case.expected()["moves"].items().len()
            })
            .mistake("wrong_marks", has_wrong_marks)
            .mistake("mark_not_put", |case| is_right_but_for(case, &["grid"])),
    ]
}

fn only_allocates(case: &Case) -> bool {
    is_right_but_for(case, &["same", "needless"])
}

/// A grid takes one allocation for each row, and one more.
fn clones_a_grid(case: &Case) -> bool {
    case.yours()["needless"].number() > Some(case.grid().rows() as i128)
}

fn grid_stands_still(case: &Case) -> bool {
    is_right_but_for(case, &["grid", "needless"]) && case.yours()["grid"] == case.yours()["start"]
}

/// The right cells are filled, but not all with the right marks.
fn has_wrong_marks(case: &Case) -> bool {
    let filled = |game: &Value| game["grid"].text().replace('O', "X");
    is_right_but_for(case, &["grid"]) && filled(case.yours()) == filled(case.expected())
}
