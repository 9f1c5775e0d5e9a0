//! Step 6.7: a player that speaks the Gomocup protocol.
//!
//! A **manager** starts the **brain**, writes commands to its stdin, and reads
//! the answers from its stdout. The protocol writes a cell as `x,y`: the column
//! first, and then the row.
//!
//! ```text
//! manager:  START 15        TURN 7,7         END
//! brain:              OK              8,8
//! ```

use std::io::{self, BufRead};

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, initi_board};
use arraycade::ch4::champion;
use arraycade::ch5::Cell;

fn main() -> io::Result<()> {
    let mut responder = Responder::default();
    // A line may name a folder that is not UTF-8, and `lines` would fail on it.
    for bytes in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).trim().to_string();
        if line == "END" {
            break;
        }
        let choose = |grid: &Grid| champion(grid, 5, Mark::X);
        if let Some(answer) = responder.answer(&line, choose) {
            println!("{answer}");
        }
    }
    Ok(())
}

const ABOUT: &str = "name=\"champion\", version=\"1.0\"";

/// What a brain remembers between two lines.
#[derive(Default)]
pub struct Responder {
    /// `None` until the first `START`. The brain's own marks are always X.
    grid: Option<Grid>,
    /// Between `BOARD` and `DONE`, the lines so far.
    position: Option<Vec<String>>,
}

impl Responder {
    /// The answer to one line, if it has one. `choose` picks a move for X.
    pub fn answer(
        &mut self,
        line: &str,
        choose: impl FnMut(&Grid) -> Option<Cell>,
    ) -> Option<String> {
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (command, &mut self.position) {
            ("" | "INFO", _) => {}
            ("BOARD", _) => self.position = Some(Vec::new()),
            (_, Some(lines)) if command != "DONE" => lines.push(line.into()),
            _ => {
                let before = self.grid.clone();
                return match self.run(command, rest, choose) {
                    Ok(answer) => Some(answer),
                    Err(why) => {
                        self.grid = before; // a refused command changes nothing
                        Some(format!("ERROR {why}"))
                    }
                };
            }
        }
        None
    }

    fn run(
        &mut self,
        command: &str,
        rest: &str,
        choose: impl FnMut(&Grid) -> Option<Cell>,
    ) -> Result<String, String> {
        match (command, self.position.take()) {
            ("START", _) => self.grid = Some(new_grid(rest, rest)?),
            ("RECTSTART", _) => {
                let (cols, rows) = rest.split_once(',').unwrap_or(("", ""));
                self.grid = Some(new_grid(rows, cols)?);
            }
            ("RESTART", _) => set_up(self.grid()?, &[])?,
            ("TAKEBACK", _) => take_back(self.grid()?, rest)?,
            ("BEGIN", _) => return reply(self.grid()?, choose),
            ("TURN", _) => {
                put(self.grid()?, rest, Mark::O)?;
                return reply(self.grid()?, choose);
            }
            ("DONE", Some(lines)) => {
                set_up(self.grid()?, &lines)?;
                return reply(self.grid()?, choose);
            }
            ("ABOUT", _) => return Ok(ABOUT.to_string()),
            _ => return Ok(format!("UNKNOWN there is no command `{command}`")),
        }
        Ok("OK".to_string())
    }

    fn grid(&mut self) -> Result<&mut Grid, String> {
        match &mut self.grid {
            Some(grid) => Ok(grid),
            None => Err("there is no board: send START first".to_string()),
        }
    }
}

fn new_grid(rows: &str, cols: &str) -> Result<Grid, String> {
    let side = |text: &str| match text.trim().parse() {
        Ok(side) if (5..=20).contains(&side) => Ok(side),
        _ => Err("a side is a number from 5 to 20"),
    };
    Ok(initi_board(side(rows)?, side(cols)?))
}

/// The cell that a text such as `3,14` names.
fn parse_cell(grid: &Grid, text: &str) -> Result<Cell, String> {
    let (x, y) = text.split_once(',').unwrap_or(("", ""));
    match (y.trim().parse(), x.trim().parse()) {
        (Ok(row), Ok(col)) if row < grid.rows() && col < grid.cols() => {
            Ok((row, col))
        }
        _ => Err(format!("`{text}` is not a cell of this board")),
    }
}

fn put(grid: &mut Grid, text: &str, mark: Mark) -> Result<(), String> {
    let cell = parse_cell(grid, text)?;
    if grid[cell].is_some() {
        return Err(format!("{text} is taken"));
    }
    grid[cell] = Some(mark);
    Ok(())
}

fn take_back(grid: &mut Grid, text: &str) -> Result<(), String> {
    let cell = parse_cell(grid, text)?;
    match grid[cell].take() {
        Some(_) => Ok(()),
        None => Err(format!("{text} is free")),
    }
}

/// Replaces the marks with those in lines of `x,y,1` and `x,y,2`.
fn set_up(grid: &mut Grid, lines: &[String]) -> Result<(), String> {
    *grid = initi_board(grid.rows(), grid.cols());
    for line in lines {
        let (text, owner) = line.rsplit_once(',').unwrap_or(("", ""));
        match owner.trim() {
            "1" => put(grid, text, Mark::X)?,
            "2" => put(grid, text, Mark::O)?,
            _ => return Err(format!("`{line}` is not x,y,1 or x,y,2")),
        }
    }
    Ok(())
}

/// Plays the brain's move, and returns it as `x,y`.
fn reply(
    grid: &mut Grid,
    mut choose: impl FnMut(&Grid) -> Option<Cell>,
) -> Result<String, String> {
    let Some((row, col)) = choose(grid) else {
        return Err("there is no move".to_string());
    };
    grid[(row, col)] = Some(Mark::X);
    Ok(format!("{col},{row}"))
}
