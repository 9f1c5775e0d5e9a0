//! Step 4.1: count every game, written plainly.

use arraycade::ch1::{Board, Mark, Outcome, outcome};
use arraycade::ch4::{Position, Tally};

/// How the games from `board` onwards end. A finished board is one game.
pub fn tree(board: &Board) -> Tally {
    let mut total = Tally { x_wins: 0, o_wins: 0, draws: 0 };
    let result = outcome(board);
    if result == Outcome::Won(Mark::X) {
        total.x_wins = 1;
    } else if result == Outcome::Won(Mark::O) {
        total.o_wins = 1;
    } else if result == Outcome::Draw {
        total.draws = 1;
    } else {
        for cell in board.moves() {
            let rest = tree(&board.after(cell));
            total.x_wins += rest.x_wins;
            total.o_wins += rest.o_wins;
            total.draws += rest.draws;
        }
    }
    total
}
