//! Step 1.5: whose turn is it, and is the game over?

use arraycade::ch1::{Board, Mark, Outcome, win};

/// The side to move: X when the number of marks is even.
pub fn turn(board: &Board) -> Mark {
    let mut marks = 0;
    for slot in board {
        if slot.is_some() {
            marks += 1;
        }
    }
    match marks % 2 {
        0 => Mark::X,
        _ => Mark::O,
    }
}

/// Won, drawn or still going.
pub fn outcome(board: &Board) -> Outcome {
    let full = board.iter().all(|slot| slot.is_some());
    // Wins come first, because the ninth move can both fill the board and win.
    match (win(board, Mark::X), win(board, Mark::O), full) {
        (true, _, _) => Outcome::Won(Mark::X),
        (_, true, _) => Outcome::Won(Mark::O),
        (_, _, true) => Outcome::Draw,
        _ => Outcome::Ongoing,
    }
}
