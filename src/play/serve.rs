//! Any of our players as a Gomocup brain. Step 6.7 speaks the protocol.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::error::PlayError;
use super::game::Game;
use super::seat::Seat;
use super::shape::Shape;
use super::table::{Allowance, Table};
use crate::ch3::Grid;
use crate::ch4::champion;
use crate::ch6::{Limits, brain};

/// The usual game of the Gomocup.
pub const GOMOKU: Shape = Shape { rows: 15, cols: 15, k: 5 };
/// The time for a move, if the manager names none.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// A move gets one part in this many of the time that is left.
const MOVES_AHEAD: u32 = 20;
/// Kept back from each move, beside a tenth of its time, for the answer to arrive.
const SPARE_TIME: Duration = Duration::from_millis(30);
/// Kept back for the program itself.
const SPARE_MEMORY: u64 = 16 << 20;

/// Answers a manager until it has done. Where there is no move, `complain` is told why.
pub fn serve(
    input: &mut impl BufRead,
    output: &mut impl Write,
    seat: &Seat,
    table: &mut Table,
    mut complain: impl FnMut(PlayError),
) -> io::Result<()> {
    brain(input, output, ("arraycade", env!("CARGO_PKG_VERSION")), |grid, mark, limits| {
        table.allowance = allowance(limits, grid);
        let choice = match Game::at(grid, Some(GOMOKU.k)) {
            _ if limits.rule != 0 => Err(PlayError::OtherRule(limits.rule)),
            Ok(game) if !game.is_over() => table.choose(seat, &game),
            // `BOARD` may set up what no game can reach. Only the champion takes any position.
            _ => return champion(grid, GOMOKU.k, mark),
        };
        choice.map(|choice| choice.cell).map_err(&mut complain).ok()
    })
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
