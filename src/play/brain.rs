//! Another program as a player. This is the manager's side of the protocol of step 6.7.
//!
//! A process plays one side of one game. It hears `START`, then `BEGIN` or `BOARD`, and from then
//! on only `TURN`, since every brain knows that much.

use std::io::{self, Read, Write};
use std::path::{self, Path};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::game::Game;
use super::shape::{Cell, Shape};
use crate::boards::cells;
use crate::ch5::mover;
use crate::course::judge::{Cancel, MAX_OUTPUT};
use crate::platform::process::{Tree, end_with_parent};

/// How long a brain may take to answer `START`.
const START_UP: Duration = Duration::from_secs(10);
/// A move may take twice the time that the brain was told, and this much more.
const GRACE: Duration = Duration::from_secs(2);
/// How long a brain has to leave after `END`.
const LEAVING: Duration = Duration::from_millis(100);
/// Some brains lose a command that comes in the instant after their answer.
const PAUSE: Duration = Duration::from_millis(2);
const TICK: Duration = Duration::from_millis(10);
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
    process: Tree,
    output: Receiver<Vec<u8>>,
    /// Output that is not yet taken as a line.
    unread: Vec<u8>,
    /// The game as it was after the brain's last move.
    known: Option<Game>,
}

impl Brain {
    /// Runs the file at `path`, or else the program of that name on the PATH.
    ///
    /// On Linux the brain is killed when the thread that started it ends.
    pub fn start(path: &str, shape: Shape, cancel: Cancel) -> Result<Brain, Fault> {
        let file = path::absolute(path).ok().filter(|file| file.is_file());
        let mut command = Command::new(file.as_deref().unwrap_or(Path::new(path)));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Tree::spawn(end_with_parent(&mut command)).map_err(Fault::CannotStart)?;
        let output = listen(process.root.stdout.take().expect("its stdout is a pipe"));
        let mut brain = Brain { process, output, unread: Vec::new(), known: None };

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

    /// All the commands of a game fit in a pipe, so this never waits for the brain to read.
    fn send(&mut self, lines: &str) {
        if let Some(stdin) = &mut self.process.root.stdin {
            // If the brain is gone, the next answer will say so.
            let _ = stdin.write_all(format!("{lines}\n").replace('\n', "\r\n").as_bytes());
        }
    }

    /// The next line that is not blank, and not a remark.
    fn answer(&mut self, limit: Duration, cancel: Cancel) -> Result<String, Fault> {
        let (mut waited, mut heard) = (Duration::ZERO, 0);
        loop {
            while let Some(end) = self.unread.iter().position(|byte| b"\r\n".contains(byte)) {
                let line = String::from_utf8_lossy(&self.unread[..end]).trim().to_string();
                self.unread.drain(..=end);
                if !["", "MESSAGE", "DEBUG"].contains(&first_word(&line).as_str()) {
                    return Ok(line);
                }
            }
            if cancel() {
                return Err(Fault::Cancelled);
            } else if heard > MAX_OUTPUT {
                return Err(Fault::Floods);
            } else if waited > limit {
                return Err(Fault::Hangs(limit));
            }
            let start = Instant::now();
            match self.output.recv_timeout(TICK) {
                Ok(bytes) => {
                    heard += bytes.len();
                    self.unread.extend(bytes);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Ends(self.end())),
                // A brain that has ended may have left its own children holding the pipe.
                Err(_) if self.has_ended() => self.process.kill(),
                Err(_) => {}
            }
            // Time that we spend suspended or asleep is not held against the brain.
            waited += start.elapsed().min(2 * TICK);
        }
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.process.root.try_wait(), Ok(None))
    }

    /// Gives the brain a moment to leave, and then kills it. Returns its status if it left.
    fn end(&mut self) -> Option<ExitStatus> {
        self.send("END");
        self.process.root.stdin = None;
        let start = Instant::now();
        while !self.has_ended() && start.elapsed() < LEAVING {
            thread::sleep(Duration::from_millis(1));
        }
        let status = self.process.root.try_wait().ok().flatten();
        self.process.kill();
        status
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.end();
    }
}

/// The brain's output, piece by piece. The queue is short, so a flood cannot fill our memory.
fn listen(mut stdout: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = stdout.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    receiver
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
