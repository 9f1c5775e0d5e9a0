//! Step 4.5: a table, and symmetry, written plainly.

use std::collections::HashMap;

use arraycade::ch1::Board;
use arraycade::ch4::{INFINITY, Position};

fn turned(board: &Board) -> Board {
    let mut image = *board;
    for row in 0..3 {
        for col in 0..3 {
            image[row * 3 + col] = board[(2 - col) * 3 + row];
        }
    }
    image
}

fn mirrored(board: &Board) -> Board {
    let mut image = *board;
    for row in 0..3 {
        image[row * 3] = board[row * 3 + 2];
        image[row * 3 + 2] = board[row * 3];
    }
    image
}

/// One board that stands for all eight turns and mirror images of `board`.
pub fn canonical(board: &Board) -> Board {
    let mut greatest = *board;
    let mut image = *board;
    for _ in 0..4 {
        image = turned(&image);
        greatest = greatest.max(image);
        greatest = greatest.max(mirrored(&image));
    }
    greatest
}

/// The value of `position`. `table` holds the values found so far, under canonical boards.
pub fn memo(position: &impl Position, table: &mut HashMap<Board, i32>) -> i32 {
    if let Some(score) = position.final_score() {
        return score;
    }
    let key = canonical(&position.board());
    if let Some(&known) = table.get(&key) {
        return known;
    }
    let mut best = -INFINITY;
    for cell in position.moves() {
        best = best.max(-memo(&position.after(cell), table));
    }
    table.insert(key, best);
    best
}
