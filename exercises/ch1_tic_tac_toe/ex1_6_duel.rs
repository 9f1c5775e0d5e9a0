//! Step 1.6: the two-player loop. The lesson is ex1_6_duel.md, or `lesson 1.6`.

use std::io::{self, BufRead, Write};

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Mark, Outcome, init, list, outcome, place, turn};

/// Plays one game. Returns `Outcome::Ongoing` if the input ends first.
pub fn duel(
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<Outcome> {
    let _ = (input, output); // delete this line
    let board = init(); // this will need `mut`
    while outcome(&board) == Outcome::Ongoing {
        // 1. Ask for a cell, and read a line. `break` if the input has ended.
        // 2. Parse the line. If it is a number, try to place the mark there.
        // 3. If that worked, write the board. If not, write a message.
        todo!("play one move")
    }
    // 4. If the game is over, write who has won.
    Ok(outcome(&board))
}
