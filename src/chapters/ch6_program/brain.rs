//! Step 6.7: a player that speaks the Gomocup protocol, so that it can meet
//! other programs.
//!
//! A **manager** starts the **brain**, writes commands to its stdin, and reads
//! the answers from its stdout. The protocol writes a cell as `x,y`: the column
//! first, and then the row.
//!
//! ```text
//! manager:  START 15        TURN 7,7         END
//! brain:              OK              8,8
//! ```

use std::io::{self, BufRead, Write};
use std::time::Duration;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, initi_board};
use arraycade::ch4::champion;

fn main() -> io::Result<()> {
    let choose = |grid: &Grid, mark, _: &Limits| champion(grid, 5, mark);
    brain(
        &mut io::stdin().lock(),
        &mut io::stdout(),
        ("champion", "1.0"),
        choose,
    )
}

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
    /// Takes note of the text after `INFO`. Other keys, and values that are no
    /// numbers, are ignored.
    fn note(&mut self, info: &str) {
        let (key, value) = first_word(info);
        let Ok(number) = value.parse::<i64>() else {
            return;
        };
        // A brain that is late is told a time below zero.
        let number = number.max(0) as u64;
        let time = Some(Duration::from_millis(number));
        match key.to_lowercase().as_str() {
            "timeout_turn" => self.timeout_turn = time,
            "timeout_match" => {
                self.timeout_match = if number == 0 { None } else { time }
            }
            "time_left" => self.time_left = time,
            "max_memory" => {
                self.max_memory = if number == 0 { None } else { Some(number) }
            }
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
    let (mut game, mut limits) = (Game::default(), Limits::default());
    while let Some(line) = next_line(input)? {
        let (command, rest) = first_word(&line);
        let mut reply = |game: &mut Game| {
            game.reply(|grid, mark| choose(grid, mark, &limits))
        };
        let ok = |()| "OK".to_string();
        let before = game.clone();
        let answer = match command.to_uppercase().as_str() {
            "START" => game.start(&format!("{rest},{rest}")).map(ok),
            "RECTSTART" => game.start(rest).map(ok),
            "RESTART" => game.set_up(&[]).map(ok),
            "BEGIN" => reply(&mut game),
            "TURN" => match game.put(rest, Side::Opponent) {
                Ok(()) => reply(&mut game),
                Err(why) => Err(why),
            },
            "BOARD" => match lines_until_done(input)? {
                Some(lines) => match game.set_up(&lines) {
                    Ok(()) => reply(&mut game),
                    Err(why) => Err(why),
                },
                None => break,
            },
            "TAKEBACK" => game.take_back(rest).map(ok),
            "ABOUT" => Ok(format!("name=\"{name}\", version=\"{version}\"")),
            "INFO" => {
                limits.note(rest);
                continue;
            }
            "END" => break,
            _ => Ok(format!("UNKNOWN there is no command `{command}`")),
        };
        match answer {
            Ok(text) => writeln!(output, "{text}")?,
            Err(why) => {
                game = before; // a refused command changes nothing
                writeln!(output, "ERROR {why}")?;
            }
        }
        // The manager sends nothing more until it has the answer.
        output.flush()?;
    }
    Ok(())
}

/// A row and a column.
type Cell = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Brain,
    Opponent,
}

/// The board. It has no rows until the first `START`.
#[derive(Clone, Default)]
struct Game {
    rows: usize,
    cols: usize,
    moves: Vec<(Cell, Side)>,
}

impl Game {
    fn start(&mut self, size: &str) -> Result<(), String> {
        let (cols, rows) = pair(size).unwrap_or((0, 0));
        if !(5..=20).contains(&rows) || !(5..=20).contains(&cols) {
            return Err("a side is a number from 5 to 20".to_string());
        }
        *self = Game { rows, cols, moves: Vec::new() };
        Ok(())
    }

    fn require_board(&self) -> Result<(), String> {
        if self.rows == 0 {
            return Err("there is no board: send START first".to_string());
        }
        Ok(())
    }

    /// Replaces the moves with those in lines of `x,y,1` and `x,y,2`.
    fn set_up(&mut self, lines: &[String]) -> Result<(), String> {
        self.require_board()?;
        self.moves.clear();
        for line in lines {
            let (cell, side) = line.rsplit_once(',').unwrap_or(("", ""));
            match side.trim() {
                "1" => self.put(cell, Side::Brain)?,
                "2" => self.put(cell, Side::Opponent)?,
                _ => return Err(format!("`{line}` is not x,y,1 or x,y,2")),
            }
        }
        Ok(())
    }

    fn cell(&self, text: &str) -> Result<Cell, String> {
        self.require_board()?;
        match pair(text) {
            Some((col, row)) if row < self.rows && col < self.cols => {
                Ok((row, col))
            }
            _ => Err(format!("`{text}` is not a cell of this board")),
        }
    }

    /// The number of the move that took `cell`.
    fn find(&self, cell: Cell) -> Option<usize> {
        self.moves.iter().position(|&(taken, _)| taken == cell)
    }

    fn put(&mut self, text: &str, side: Side) -> Result<(), String> {
        let cell = self.cell(text)?;
        if self.find(cell).is_some() {
            return Err(format!("{text} is taken"));
        }
        self.moves.push((cell, side));
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Result<(), String> {
        let Some(number) = self.find(self.cell(text)?) else {
            return Err(format!("{text} is free"));
        };
        self.moves.remove(number);
        Ok(())
    }

    /// Plays the brain's move, and returns it as `x,y`.
    fn reply(
        &mut self,
        choose: impl FnOnce(&Grid, Mark) -> Option<Cell>,
    ) -> Result<String, String> {
        self.require_board()?;
        // X is to move when the number of marks is even, as in step 1.5.
        let mark = [Mark::X, Mark::O][self.moves.len() % 2];
        let mut grid = initi_board(self.rows, self.cols);
        for &(cell, side) in &self.moves {
            grid[cell] =
                Some(if side == Side::Brain { mark } else { mark.other() });
        }
        let Some((row, col)) = choose(&grid, mark) else {
            return Err("there is no move".to_string());
        };
        let text = format!("{col},{row}");
        self.put(&text, Side::Brain)?;
        Ok(text)
    }
}

/// The next line that is not blank, trimmed. `None` at the end of the input.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    // `INFO folder` may name a path that is not UTF-8, and `read_line` would
    // fail on that.
    for bytes in input.split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).trim().to_string();
        if !line.is_empty() {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// The lines between `BOARD` and `DONE`. `None` if the input ends first.
fn lines_until_done(
    input: &mut impl BufRead,
) -> io::Result<Option<Vec<String>>> {
    let mut lines = Vec::new();
    while let Some(line) = next_line(input)? {
        if line.to_uppercase() == "DONE" {
            return Ok(Some(lines));
        }
        lines.push(line);
    }
    Ok(None)
}

/// The first word of `text`, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim())
}

/// The two numbers in a text such as `3,14`.
fn pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
