//! Any of our players as a Gomocup brain. Step 6.7 speaks the protocol.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::Duration;

use super::error::PlayError;
use super::game::Game;
use super::player::Player;
use super::referee::{Allowance, Referee};
use super::shape::Shape;
use crate::ch3::Grid;
use crate::ch4::champion;
use crate::ch6::{Limits, brain};
use crate::message::Message;

/// The usual game of the Gomocup.
pub const GOMOKU: Shape = Shape { rows: 15, cols: 15, k: 5 };
/// The time for a move, if the manager names none.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// A move gets the time that is left, divided by this.
const MOVES_AHEAD: u32 = 20;
/// Kept back from each move, beside a tenth of its time, for the answer to arrive.
const SPARE_TIME: Duration = Duration::from_millis(30);
/// Kept back for the program itself.
const SPARE_MEMORY: u64 = 16 << 20;

/// Answers a manager until it sends `END`. Where there is no move, `explain` gives the reason.
pub fn serve(
    player: &Player,
    referee: &mut Referee,
    explain: fn(PlayError) -> Message,
) -> io::Result<()> {
    let error = Cell::new(None);
    let mut output = Answers { line: Vec::new(), error: &error };
    let about = ("arraycade", env!("CARGO_PKG_VERSION"));
    brain(&mut io::stdin().lock(), &mut output, about, |grid, mark, limits| {
        referee.allowance = allowance(limits, grid);
        let choice = match Game::at(grid, Some(GOMOKU.k)) {
            _ if limits.rule != 0 => Err(message!(brain_other_rule { rule: limits.rule }).into()),
            Ok(game) if !game.is_over() => referee.choose(player, &game),
            // `BOARD` may set up what no game can reach. Only the champion takes any position.
            _ => return champion(grid, GOMOKU.k, mark),
        };
        choice.map(|choice| choice.cell).map_err(|why| error.set(Some(explain(why)))).ok()
    })
}

/// Standard output. Step 6.7 cannot say why there is no move, so this puts the reason in its
/// answer. Standard error is no place for it: a line there ends the game in Piskvork.
struct Answers<'a> {
    line: Vec<u8>,
    /// The reason that replaces the next answer.
    error: &'a Cell<Option<Message>>,
}

impl Write for Answers<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.line.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(why) = self.error.take() {
            self.line = format!("ERROR {}\n", why.to_string().replace('\n', " ")).into();
        }
        // Standard output sends each whole line at once.
        io::stdout().write_all(&std::mem::take(&mut self.line))
    }
}

/// What one move on `grid` may spend, so that it keeps within `limits`.
pub fn allowance(limits: &Limits, grid: &Grid) -> Allowance {
    let most_moves = (grid.rows() * grid.cols()).div_ceil(2) as u32;
    let part = match limits.time_left {
        Some(left) => Some(left / MOVES_AHEAD),
        None => limits.timeout_match.map(|whole| whole / most_moves),
    };
    let time = limits.timeout_turn.unwrap_or(DEFAULT_TIME).min(part.unwrap_or(Duration::MAX));
    let memory = limits.max_memory.unwrap_or(u64::MAX).saturating_sub(SPARE_MEMORY);
    Allowance {
        time: (time - time / 10).saturating_sub(SPARE_TIME),
        repeats: false,
        memory: memory.try_into().unwrap_or(usize::MAX),
    }
}
