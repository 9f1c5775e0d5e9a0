//! Step 1.8: a person against the computer, the textbook's second `main`.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{
    Board, Mark, Outcome, announce, ask_move, init, list, outcome, place, turn,
};

/// Asks who starts, then plays one game in which `computer` chooses one side's
/// cells.
///
/// Returns `Outcome::Ongoing` if the input ends, or if `computer` names no free
/// cell.
pub fn versus(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: impl Fn(&Board, Mark) -> Option<usize>,
) -> io::Result<Outcome> {
    let Some(computer_mark) = ask_who_starts(input, output)? else {
        return Ok(Outcome::Ongoing);
    };
    let mut board = init();
    write!(output, "{}", list(&board))?;
    while outcome(&board) == Outcome::Ongoing {
        if turn(&board) == computer_mark {
            let Some(cell) = computer(&board, computer_mark) else {
                writeln!(
                    output,
                    "The computer chose no cell. The game stops."
                )?;
                break;
            };
            if place(&mut board, cell, computer_mark).is_err() {
                writeln!(
                    output,
                    "The computer chose cell {cell}, which is not free. \
                     The game stops."
                )?;
                break;
            }
            writeln!(output, "The computer takes cell {cell}.")?;
        } else if !ask_move(input, output, &mut board)? {
            break;
        }
        write!(output, "{}", list(&board))?;
    }
    announce(output, outcome(&board))?;
    Ok(outcome(&board))
}

/// The computer's mark, or `None` if the input ends.
fn ask_who_starts(
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<Option<Mark>> {
    loop {
        write!(output, "Who starts? (1 the computer, 0 you): ")?;
        output.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(None);
        }
        match line.trim() {
            "1" => return Ok(Some(Mark::X)),
            "0" => return Ok(Some(Mark::O)),
            _ => writeln!(output, "Type 1 or 0.")?,
        }
    }
}
