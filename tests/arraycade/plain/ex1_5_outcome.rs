//! Step 1.5: whose turn, and is it over?, written plainly.

use arraycade::ch1::{Board, Mark, Outcome, win};

fn count_marks(board: &Board) -> usize {
    let mut count = 0;
    for i in 0..9 {
        if board[i].is_some() {
            count += 1;
        }
    }
    count
}

/// The side to move: X when the number of marks is even.
pub fn turn(board: &Board) -> Mark {
    if count_marks(board) % 2 == 0 {
        return Mark::X;
    }
    Mark::O
}

/// Won, drawn or still going.
pub fn outcome(board: &Board) -> Outcome {
    if win(board, Mark::X) {
        return Outcome::Won(Mark::X);
    }
    if win(board, Mark::O) {
        return Outcome::Won(Mark::O);
    }
    if count_marks(board) == 9 {
        return Outcome::Draw;
    }
    Outcome::Ongoing
}
