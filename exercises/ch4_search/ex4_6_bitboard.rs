//! Step 4.6: lines as masks. The lesson is ex4_6_bitboard.md, or `lesson 4.6`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Board, LINES, Mark};

/// The cells that hold `mark`. Bit `i` stands for index `i`.
pub fn bits(board: &Board, mark: Mark) -> u16 {
    todo!("collect {mark}'s cells of {board:?}")
}

/// Whether `mine` covers a whole line.
pub fn has_line(mine: u16) -> bool {
    todo!("is there a line in {mine:b}?")
}

/// The free cells that would complete a line for `mine`.
pub fn winning_bits(mine: u16, theirs: u16) -> u16 {
    todo!("where would {mine:b} win against {theirs:b}?")
}
