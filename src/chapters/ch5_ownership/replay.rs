//! Step 5.4: the positions of a game, one by one.

use arraycade::ch3::{Grid, winner};
use arraycade::ch5::{Cell, GameRecord, mover};

/// An iterator over the positions of a game. It works out each one when it is asked.
pub struct Replay<'a> {
    /// The position that was given last, or `None` before the first.
    grid: Option<Grid>,
    start: &'a Grid,
    /// The moves that are still to be played.
    moves: &'a [Cell],
}

/// The start of `game`, and then the position after each of its moves.
pub fn replay(game: &GameRecord) -> Replay<'_> {
    Replay { grid: None, start: &game.start, moves: &game.moves }
}

impl Iterator for Replay<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        match &mut self.grid {
            None => self.grid = Some(self.start.clone()),
            Some(grid) => {
                let &cell = self.moves.first()?;
                grid[cell] = Some(mover(grid));
                self.moves = &self.moves[1..];
            }
        }
        // The caller keeps this position while ours goes on changing, so it needs its own.
        self.grid.clone()
    }
}

/// How many moves had been played when someone first had `k` in a row, if anyone ever had.
pub fn first_win(game: &GameRecord, k: usize) -> Option<usize> {
    replay(game).position(|grid| winner(&grid, k).is_some())
}
