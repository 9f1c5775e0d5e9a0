//! Step 1.6: the two-player loop, written plainly.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{Mark, Outcome, init, list, outcome, place, turn};

/// Plays one game. Returns `Outcome::Ongoing` if the input ends before the game does.
pub fn duel(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<Outcome> {
    let mut board = init();
    while outcome(&board) == Outcome::Ongoing {
        let mark = turn(&board);
        write!(output, "Player {mark}, your cell: ")?;
        output.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(Outcome::Ongoing);
        }
        match line.trim().parse::<usize>() {
            Ok(cell) => match place(&mut board, cell, mark) {
                Ok(_) => write!(output, "{}", list(&board))?,
                Err(_) => writeln!(output, "You cannot go there.")?,
            },
            Err(_) => writeln!(output, "Not a number.")?,
        }
    }
    let result = outcome(&board);
    if result == Outcome::Won(Mark::X) {
        writeln!(output, "The first player wins!")?;
    } else if result == Outcome::Won(Mark::O) {
        writeln!(output, "The second player wins!")?;
    } else {
        writeln!(output, "There is no winner.")?;
    }
    Ok(result)
}
