//! Step 1.8: a person against the computer.
//! The lesson is ex1_8_versus.md, or `lesson 1.8`.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{Board, Mark, Outcome};
#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{announce, ask_move, init, list, outcome, place, turn};

/// Asks who starts, then plays one game. `computer` chooses one side's cells.
pub fn versus(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: impl Fn(&Board, Mark) -> Option<usize>,
) -> io::Result<Outcome> {
    let _ = computer; // delete this line
    let Some(computer_mark) = ask_who_starts(input, output)? else {
        return Ok(Outcome::Ongoing);
    };
    let board = init(); // this will need `mut`
    while outcome(&board) == Outcome::Ongoing {
        // 2. Let the computer or the person move. `break` if that fails.
        // 3. Write the board.
        todo!("play one move; the computer is {computer_mark}")
    }
    announce(output, outcome(&board))?;
    Ok(outcome(&board))
}

/// The computer's mark, or `None` if the input ends.
fn ask_who_starts(
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<Option<Mark>> {
    let _ = (input, output); // delete this line
    // 1. Ask until the answer is 1 or 0.
    todo!("ask who starts")
}
