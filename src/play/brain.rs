//! Another program as a player. This is the manager's side of the protocol of step 6.7.
//!
//! A process plays one side of one game. It hears `START`, then `BEGIN` or `BOARD`, and from then
//! on only `TURN`, since every brain knows that much.

use std::io;
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::game::Game;
use super::shape::{Cell, Shape};
use crate::boards::cells;
use crate::ch5::mover;
use crate::platform::process::{Cancel, Process, Stderr, Stopped};

/// How long a brain may take to answer `START`.
const START_UP: Duration = Duration::from_secs(10);
/// A move may take twice the time that the brain was told, and this much more.
const GRACE: Duration = Duration::from_secs(2);
/// How long a brain has to leave after `END`.
const LEAVING: Duration = Duration::from_millis(100);
/// Some brains lose a command that comes in the instant after their answer.
const PAUSE: Duration = Duration::from_millis(2);
/// The most bytes that a brain is told it may use.
const MEMORY: usize = 350 << 20;

/// Why a brain gave no move.
pub enum Fault {
    CannotStart(io::Error),
    /// It gave this answer to `START`.
    RefusesBoard(String),
    /// It gave no answer in this time.
    Hangs(Duration),
    Ends(Option<ExitStatus>),
    Floods,
    /// This line is not the answer that was due.
    Says(String),
    /// This cell is taken, or off the board.
    Illegal(Cell),
    Cancelled,
}

impl Fault {
    /// Whether it loses a game. After any other fault, no game can be played.
    pub fn forfeits(&self) -> bool {
        !matches!(self, Fault::CannotStart(_) | Fault::RefusesBoard(_) | Fault::Cancelled)
    }
}

/// A running brain. Dropping it ends the program and all that it started.
pub struct Brain {
    process: Process,
    /// The game as it was after the brain's last move.
    known: Option<Game>,
}

impl Brain {
    /// Runs the file at `path`, or else the program of that name on the PATH.
    ///
    /// On Linux the brain is killed when the thread that started it ends.
    pub fn start(path: &str, shape: Shape, cancel: Cancel) -> Result<Brain, Fault> {
        let file = path::absolute(path).ok().filter(|file| file.is_file());
        let command = Command::new(file.as_deref().unwrap_or(Path::new(path)));
        let process =
            Process::spawn(command, Stderr::Tail, START_UP).map_err(Fault::CannotStart)?;
        let mut brain = Brain { process, known: None };

        brain.send(&match shape {
            Shape { rows, cols, .. } if rows == cols => format!("START {rows}"),
            Shape { rows, cols, .. } => format!("RECTSTART {cols},{rows}"),
        });
        let answer = brain.answer(START_UP, cancel)?;
        match first_word(&answer).as_str() {
            "OK" => Ok(brain),
            "ERROR" | "UNKNOWN" => Err(Fault::RefusesBoard(answer)),
            _ => Err(Fault::Says(answer)),
        }
    }

    /// Whether `game` is the brain's own, one move on.
    pub fn follows(&self, game: &Game) -> bool {
        let (Some(mut known), Some(last)) = (self.known.clone(), game.last_move()) else {
            return false;
        };
        known.play(last).is_ok() && known.grid() == game.grid()
    }

    /// Its legal move. A brain that has moved before must follow `game`.
    pub fn choose(
        &mut self,
        game: &Game,
        time: Duration,
        memory: usize,
        cancel: Cancel,
    ) -> Result<Cell, Fault> {
        thread::sleep(PAUSE);
        if self.known.is_none() {
            self.send(&format!("INFO rule 0\nINFO max_memory {}", memory.min(MEMORY)));
            self.send(&format!("INFO timeout_match 0\nINFO time_left {}", i32::MAX));
        }
        self.send(&format!("INFO timeout_turn {}", time.as_millis()));
        self.send(&match (&self.known, game.last_move()) {
            (Some(_), Some((row, col))) => format!("TURN {col},{row}"),
            _ => first_request(game),
        });
        let answer = self.answer(2 * time + GRACE, cancel)?;
        let cell = read_cell(&answer).ok_or(Fault::Says(answer))?;
        self.known.insert(game.clone()).play(cell).map_err(|_| Fault::Illegal(cell))?;
        Ok(cell)
    }

    fn send(&self, lines: &str) {
        self.process.send(&format!("{lines}\n").replace('\n', "\r\n"));
    }

    /// The next line that is not blank, and not a remark.
    fn answer(&mut self, limit: Duration, cancel: Cancel) -> Result<String, Fault> {
        self.process.set_timeout(limit);
        loop {
            let line =
                self.process.read_until(b"\r\n", cancel).map_err(|stopped| match stopped {
                    Stopped::Exited(status) => Fault::Ends(Some(status)),
                    Stopped::Timeout { limit, .. } => Fault::Hangs(limit),
                    Stopped::TooMuchOutput | Stopped::TooMuchDisk => Fault::Floods,
                    Stopped::Cancelled => Fault::Cancelled,
                })?;
            if !["", "MESSAGE", "DEBUG"].contains(&first_word(&line).as_str()) {
                return Ok(line.trim().to_string());
            }
        }
    }
}

impl Drop for Brain {
    /// Gives the brain a moment to leave before it is killed.
    fn drop(&mut self) {
        self.send("END");
        self.process.close_input();
        let start = Instant::now();
        self.process.wait(&|| start.elapsed() > LEAVING);
    }
}

/// Asks a brain that knows nothing of `game` for a move. Many brains replay the lines of `BOARD`,
/// so the marks of a position that was set up are given in turns too.
fn first_request(game: &Game) -> String {
    let (start, grid) = (&game.record().start, game.grid());
    let held = |mark| Vec::from_iter(cells(start).filter(|&cell| start[cell] == Some(mark)));
    // Backwards from the side that moved last, which has at least as many marks.
    let (last, other) = (held(mover(start).other()), held(mover(start)));
    let in_turns = (0..last.len()).flat_map(|index| [last.get(index), other.get(index)]);
    let mut lines = String::new();
    for &(row, col) in in_turns.flatten().rev().chain(&game.record().moves) {
        let side = if grid[(row, col)] == Some(game.turn()) { 1 } else { 2 };
        lines += &format!("{col},{row},{side}\n");
    }
    if lines.is_empty() { "BEGIN".to_string() } else { format!("BOARD\n{lines}DONE") }
}

fn first_word(line: &str) -> String {
    line.split_whitespace().next().unwrap_or_default().to_uppercase()
}

/// Reads `x,y`.
fn read_cell(line: &str) -> Option<Cell> {
    let (col, row) = line.split_once(',')?;
    Some((row.trim().parse().ok()?, col.trim().parse().ok()?))
}
