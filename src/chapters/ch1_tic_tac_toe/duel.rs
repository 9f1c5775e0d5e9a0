//! Step 1.6: two people play. This is the textbook's first `main`.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{Board, Mark, Outcome, init, list, outcome, place, turn};

/// Plays one game. Returns `Outcome::Ongoing` if the input ends first.
pub fn duel(
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<Outcome> {
    let mut board = init();
    write!(output, "{}", list(&board))?;
    while outcome(&board) == Outcome::Ongoing {
        if !ask_move(input, output, &mut board)? {
            break;
        }
        write!(output, "{}", list(&board))?;
    }
    announce(output, outcome(&board))?;
    Ok(outcome(&board))
}

/// Asks the side to move until it names a free cell, and plays it. `false` if
/// the input ends.
pub fn ask_move(
    input: &mut impl BufRead,
    output: &mut impl Write,
    board: &mut Board,
) -> io::Result<bool> {
    let mark = turn(board);
    loop {
        write!(output, "Cell for {mark} (1 to 9): ")?;
        output.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(false);
        }
        match line.trim().parse() {
            Ok(cell) => match place(board, cell, mark) {
                Ok(()) => return Ok(true),
                Err(error) => writeln!(output, "{error}")?,
            },
            Err(_) => writeln!(output, "Type a number, such as 5.")?,
        }
    }
}

/// Says how the game ended. Says nothing of a game that is still going.
pub fn announce(output: &mut impl Write, outcome: Outcome) -> io::Result<()> {
    match outcome {
        Outcome::Won(Mark::X) => writeln!(output, "The first player wins."),
        Outcome::Won(Mark::O) => writeln!(output, "The second player wins."),
        Outcome::Draw => writeln!(output, "There is no winner."),
        Outcome::Ongoing => Ok(()),
    }
}
