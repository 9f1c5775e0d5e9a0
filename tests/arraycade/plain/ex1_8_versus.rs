//! Step 1.8: a person against the computer, written plainly.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{Board, Mark, Outcome};
use arraycade::ch1::{announce, ask_move, init, list, outcome, place, turn};

/// Asks who starts, then plays one game in which `computer` chooses one side's cells.
pub fn versus(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: impl Fn(&Board, Mark) -> Option<usize>,
) -> io::Result<Outcome> {
    let mut computers_turn = false;
    loop {
        writeln!(output, "Who starts? 1 for me, 0 for you.")?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(Outcome::Ongoing);
        }
        if line.trim() == "1" {
            computers_turn = true;
            break;
        }
        if line.trim() == "0" {
            break;
        }
    }
    let mut board = init();
    while outcome(&board) == Outcome::Ongoing {
        if computers_turn {
            let mark = turn(&board);
            let Some(cell) = computer(&board, mark) else {
                return Ok(Outcome::Ongoing);
            };
            if !place(&mut board, cell, mark).is_ok() {
                return Ok(Outcome::Ongoing);
            }
        } else if !ask_move(input, output, &mut board)? {
            return Ok(Outcome::Ongoing);
        }
        writeln!(output, "{}", list(&board))?;
        computers_turn = !computers_turn;
    }
    announce(output, outcome(&board))?;
    Ok(outcome(&board))
}
