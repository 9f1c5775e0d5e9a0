//! Step 4.1: count every game. The lesson is ex4_1_tree.md, or `lesson 4.1`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Board, Mark, Outcome, outcome};
#[allow(unused_imports)]
use arraycade::ch4::{Position, Tally};

/// How the games from `board` onwards end. A finished board is one game.
pub fn tree(board: &Board) -> Tally {
    todo!("count the games from {board:?}")
}
