//! Another program as a player. This is the manager's side of the protocol of step 6.7.
//!
//! A process plays one side of one game. It hears `START`, then `BEGIN` or `BOARD`, and from then
//! on only `TURN`, since every brain knows that much.

use std::path::{self, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use super::error::PlayError;
use super::game::Game;
use super::player::Player;
use super::shape::Shape;
use crate::boards::holding;
use crate::ch5::{Cell, mover};
use crate::course::judge::JudgeError;
use crate::message::{Message, sanitize};
use crate::platform::process::{Cancel, MAX_OUTPUT, Process, Stderr, Stopped};

/// How long a brain may take to answer `START`.
const START_UP: Duration = Duration::from_secs(10);
/// A move may take twice the time that the brain was told, and this much more.
const GRACE: Duration = Duration::from_secs(2);
/// How long a brain has to leave after `END`.
const LEAVING: Duration = Duration::from_millis(100);
/// Some brains lose a command that comes in the instant after their answer.
const PAUSE: Duration = Duration::from_millis(2);
/// The most bytes that a brain is told it may use.
const MAX_MEMORY: usize = 350 << 20;
/// How much of its standard error is shown, if a brain ends too early.
const STDERR_LINES: usize = 4;

/// A running brain. Dropping it ends the program and all that it started.
pub struct Brain {
    player: Player,
    process: Process,
    /// The game as it was after the brain's last move.
    known: Option<Game>,
}

impl Brain {
    /// On Linux the brain is killed when the thread that started it ends.
    pub fn start(path: &str, shape: Shape, cancel: Cancel) -> Result<Brain, PlayError> {
        let player = Player::Program(path.to_string());
        let process = Process::spawn(command(path), Stderr::Tail, START_UP)
            .map_err(|error| message!(brain_cannot_start { player, error }))?;
        let mut brain = Brain { player, process, known: None };
        brain.send(&match shape {
            Shape { rows, cols, .. } if rows == cols => format!("START {rows}"),
            Shape { rows, cols, .. } => format!("RECTSTART {cols},{rows}"),
        });
        // Any other line is a banner.
        let answer = brain.answer(|word| ["OK", "ERROR", "UNKNOWN"].contains(&word), cancel)?;
        if first_word(&answer) != "OK" {
            return Err(message!(brain_refuses_board { player: brain.player, answer }).into());
        }
        Ok(brain)
    }

    /// Whether `game` is the brain's own, one move on.
    pub fn follows(&self, game: &Game) -> bool {
        let mut before = game.history.clone();
        before.undo().is_some()
            && self.known.as_ref().is_some_and(|known| *known.record() == before.game)
    }

    /// Its legal move. A brain that has moved before must follow `game`.
    pub fn choose(
        &mut self,
        game: &Game,
        time: Duration,
        memory: usize,
        cancel: Cancel,
    ) -> Result<Cell, PlayError> {
        thread::sleep(PAUSE);
        if self.known.is_none() {
            self.send(&format!("INFO rule 0\nINFO max_memory {}", memory.min(MAX_MEMORY)));
            self.send(&format!("INFO timeout_match 0\nINFO time_left {}", i32::MAX));
        }
        self.send(&format!("INFO timeout_turn {}", time.as_millis()));
        self.send(&match (&self.known, game.last_move()) {
            (Some(_), Some((row, col))) => format!("TURN {col},{row}"),
            _ => first_request(game),
        });
        self.process.set_timeout(2 * time + GRACE);
        let is_answer = |word: &str| !["", "MESSAGE", "DEBUG"].contains(&word);
        let mut answer = self.answer(is_answer, cancel)?;
        if first_word(&answer) == "SUGGEST"
            && let Some((row, col)) = read_cell(&answer)
        {
            self.send(&format!("PLAY {col},{row}"));
            answer = self.answer(is_answer, cancel)?;
        }
        let cell = read_cell(&answer).filter(|_| answer.starts_with(char::is_numeric));
        let (row, col) = cell.ok_or_else(|| self.fault(message!(brain_bad_answer { answer })))?;
        match self.known.insert(game.clone()).play((row, col)) {
            Ok(()) => Ok((row, col)),
            Err(_) => Err(self.fault(message!(brain_illegal_move { col, row }))),
        }
    }

    fn send(&self, lines: &str) {
        self.process.send(&format!("{lines}\n").replace('\n', "\r\n"));
    }

    /// The next line whose first word is `wanted`, in a form that is safe to show.
    fn answer(&mut self, wanted: fn(&str) -> bool, cancel: Cancel) -> Result<String, PlayError> {
        let what = loop {
            break match self.process.read_until(b"\r\n", cancel) {
                Ok(line) if wanted(&first_word(&line)) => {
                    return Ok(sanitize(&line.trim().replace('\t', " "), 1));
                }
                Ok(_) => continue,
                Err(Stopped::Cancelled) => return Err(JudgeError::Cancelled.into()),
                Err(Stopped::Timeout { limit, .. }) => {
                    message!(brain_hangs { seconds: format!("{:.1}", limit.as_secs_f64()) })
                }
                Err(Stopped::Exited(status)) => match last_lines(&self.process.take_stderr()) {
                    "" => message!(brain_ends { status }),
                    text => {
                        message!(brain_ends_saying { status, stderr: sanitize(text, STDERR_LINES) })
                    }
                },
                Err(_) => message!(brain_floods { mib: MAX_OUTPUT >> 20 }),
            };
        };
        Err(self.fault(what))
    }

    fn fault(&self, what: Message) -> PlayError {
        PlayError::Program(self.player.clone(), what)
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

/// Runs the file at `path`, or else the program of that name on the PATH. It starts in its own
/// folder, because some brains read their settings or their weights from there.
fn command(path: &str) -> Command {
    let on_path =
        env::var_os("PATH").filter(|_| !path.contains(path::is_separator)).unwrap_or_default();
    let folders = [PathBuf::new()].into_iter().chain(env::split_paths(&on_path));
    let file =
        folders.flat_map(|folder| path::absolute(folder.join(path))).find(|file| file.is_file());
    let Some(file) = file else { return Command::new(path) };
    let mut command = Command::new(&file);
    command.current_dir(file.with_file_name(""));
    command
}

/// Asks a brain that knows nothing of `game` for a move. Many brains replay the lines of `BOARD`,
/// so the marks of a position that was set up are given in turns too.
fn first_request(game: &Game) -> String {
    let start = &game.record().start;
    // Backwards from the side that moved last, which has at least as many marks.
    let last = holding(start, Some(mover(start).other()));
    let other = holding(start, Some(mover(start)));
    let mut cells = Vec::new();
    for index in (0..last.len()).rev() {
        cells.extend(other.get(index));
        cells.push(last[index]);
    }
    let mut lines = String::new();
    for &(row, col) in cells.iter().chain(&game.record().moves) {
        let side = if game.grid()[(row, col)] == Some(game.turn()) { 1 } else { 2 };
        lines += &format!("{col},{row},{side}\n");
    }
    if lines.is_empty() { "BEGIN".to_string() } else { format!("BOARD\n{lines}DONE") }
}

/// In capitals, and without punctuation.
fn first_word(line: &str) -> String {
    let mut words = line.split(|symbol: char| !symbol.is_alphanumeric());
    words.find(|word| !word.is_empty()).unwrap_or_default().to_uppercase()
}

fn last_lines(text: &str) -> &str {
    let text = text.trim();
    text.rmatch_indices('\n').nth(STDERR_LINES - 1).map_or(text, |(index, _)| &text[index + 1..])
}

/// Reads the `x,y` of a line. One word may stand before it, and anything after it.
fn read_cell(line: &str) -> Option<Cell> {
    let (col, rest) = line.trim_start_matches(char::is_alphabetic).split_once(',')?;
    let row = rest.trim().split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    Some((row.parse().ok()?, col.trim().parse().ok()?))
}
