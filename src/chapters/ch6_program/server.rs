//! The brain of step 6.7 for any player, with the limits that a manager sets.
//! This is no step's answer. Our own players speak the protocol through it.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, free_cells};
use arraycade::ch5::mover;

use super::brain::Responder;

/// What the manager has said in its `INFO` lines. `None` means that it has set
/// no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive] // a later release may add fields
pub struct Limits {
    /// The time for one move. Zero asks for an answer at once.
    pub timeout_turn: Option<Duration>,
    /// The time for all the moves of a game.
    pub timeout_match: Option<Duration>,
    /// What is left of that.
    pub time_left: Option<Duration>,
    /// The memory that the brain may use, in bytes.
    pub max_memory: Option<u64>,
    /// What wins: 0 is five or more in a row, 1 is exactly five, and 4 is
    /// renju.
    pub rule: u64,
}

impl Limits {
    /// Takes note of the text after `INFO`, unless it is about something else.
    fn note(&mut self, info: &str) {
        let (key, value) = info.split_once(' ').unwrap_or_default();
        let Ok(number) = value.trim().parse::<i64>() else {
            return;
        };
        // A brain that is late is told a time below zero.
        let number = number.max(0) as u64;
        let time = Some(Duration::from_millis(number));
        match key.to_lowercase().as_str() {
            "timeout_turn" => self.timeout_turn = time,
            "timeout_match" => self.timeout_match = time.filter(|_| number > 0),
            "time_left" => self.time_left = time,
            "max_memory" => self.max_memory = (number > 0).then_some(number),
            "rule" => self.rule = number,
            _ => {}
        }
    }
}

/// Answers a Gomocup manager until it sends `END`, or the input ends.
///
/// `choose` is given the grid, the mark to play and the limits, and returns a
/// free `(row, col)`. The side that moved first is X. The grid's sides are from
/// 5 to 20.
pub fn brain(
    input: &mut impl BufRead,
    output: &mut impl Write,
    (name, version): (&str, &str),
    mut choose: impl FnMut(&Grid, Mark, &Limits) -> Option<(usize, usize)>,
) -> io::Result<()> {
    let mut responder = Responder::default();
    let mut limits = Limits::default();
    for bytes in input.split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).trim().to_string();
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let answer = match command.to_uppercase().as_str() {
            "END" => break,
            "ABOUT" => Some(format!("name=\"{name}\", version=\"{version}\"")),
            "INFO" => {
                limits.note(rest.trim());
                None
            }
            command => {
                let line = format!("{command} {}", rest.trim());
                responder.answer(line.trim(), |grid| {
                    let mark = mover(grid);
                    let cell =
                        choose(&as_played_by(mark, grid), mark, &limits)?;
                    free_cells(grid).contains(&cell).then_some(cell)
                })
            }
        };
        if let Some(answer) = answer {
            writeln!(output, "{answer}")?;
            // The manager sends nothing more until it has the answer.
            output.flush()?;
        }
    }
    Ok(())
}

/// In `grid` the brain's marks are X. In the copy they are `mark`.
fn as_played_by(mark: Mark, grid: &Grid) -> Grid {
    let mut copy = grid.clone();
    if mark == Mark::O {
        for row in 0..grid.rows() {
            for col in 0..grid.cols() {
                copy[(row, col)] = grid[(row, col)].map(Mark::other);
            }
        }
    }
    copy
}
