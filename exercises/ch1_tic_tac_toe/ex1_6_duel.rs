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
    todo!("play a game for two")
}
