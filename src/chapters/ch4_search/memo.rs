//! Step 4.5: never work out the same position twice, nor one of its mirror
//! images.

use std::collections::HashMap;

use arraycade::ch1::Board;
use arraycade::ch4::{INFINITY, Position};

/// For each index of the new board, the index of the old board that it is taken
/// from.
const QUARTER_TURN: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/// One board that stands for all eight turns and mirror images of `board`: the
/// least of them.
pub fn canonical(board: &Board) -> Board {
    let mut least = *board;
    let mut turned = *board;
    for _ in 0..4 {
        turned = QUARTER_TURN.map(|index| turned[index]);
        least = least.min(turned).min(MIRROR.map(|index| turned[index]));
    }
    least
}

/// The value of `position`. `table` holds the values found so far, under
/// canonical boards.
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
