//! Step 4.1: count every game that can follow a position.

use arraycade::ch1::{Board, Mark, Outcome, outcome};
use arraycade::ch4::{Position, Tally};

/// How the games from `board` onwards end. A finished board is one game.
pub fn tree(board: &Board) -> Tally {
    let mut tally = Tally::default();
    match outcome(board) {
        Outcome::Won(Mark::X) => tally.x_wins = 1,
        Outcome::Won(Mark::O) => tally.o_wins = 1,
        Outcome::Draw => tally.draws = 1,
        Outcome::Ongoing => {
            for cell in board.moves() {
                let branch = tree(&board.after(cell));
                tally.x_wins += branch.x_wins;
                tally.o_wins += branch.o_wins;
                tally.draws += branch.draws;
            }
        }
    }
    tally
}
