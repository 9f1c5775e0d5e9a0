//! Step 5.4: the positions of a game, one by one.

use arraycade::ch3::{Grid, winner};
use arraycade::ch5::{GameRecord, mover};

/// An iterator over the positions of a game. It works out each one when it is
/// asked.
pub struct Replay<'a> {
    game: &'a GameRecord,
    grid: Grid,
    /// How many positions it has given.
    given: usize,
}

/// The start of `game`, and then the position after each of its moves.
pub fn replay(game: &GameRecord) -> Replay<'_> {
    Replay { game, grid: game.start.clone(), given: 0 }
}

impl Iterator for Replay<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        if self.given > 0 {
            let &cell = self.game.moves.get(self.given - 1)?;
            self.grid[cell] = Some(mover(&self.grid));
        }
        self.given += 1;
        // The caller keeps this position while ours goes on changing, so it
        // needs its own.
        Some(self.grid.clone())
    }
}

/// How many moves had been played when someone first had `k` in a row, if
/// anyone ever had.
pub fn first_win(game: &GameRecord, k: usize) -> Option<usize> {
    replay(game).position(|grid| winner(&grid, k).is_some())
}
