//! Step 1.8: a person against the computer.
//! The lesson is ex1_8_versus.md, or `lesson 1.8`.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{Board, Mark, Outcome};
#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{announce, ask_move, init, list, outcome, place, turn};

/// Asks who starts, then plays one game in which `computer` chooses one side's
/// cells.
pub fn versus(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: impl Fn(&Board, Mark) -> Option<usize>,
) -> io::Result<Outcome> {
    let _ = (input, output, computer); // delete this line
    todo!("play a game against the computer")
}
