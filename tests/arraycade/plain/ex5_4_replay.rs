use arraycade::ch3::{Grid, winner};
use arraycade::ch5::{GameRecord, mover};

pub struct Replay<'a> {
    game: &'a GameRecord,
    grid: Grid,
    given: usize,
}

pub fn replay(game: &GameRecord) -> Replay<'_> {
    Replay { game, grid: game.start.clone(), given: 0 }
}

impl Iterator for Replay<'_> {
    type Item = Grid;

    // It stays one move ahead of what it gives.
    fn next(&mut self) -> Option<Grid> {
        if self.given > self.game.moves.len() {
            return None;
        }
        let position = self.grid.clone();
        if self.given < self.game.moves.len() {
            self.grid[self.game.moves[self.given]] = Some(mover(&position));
        }
        self.given += 1;
        Some(position)
    }
}

pub fn first_win(game: &GameRecord, k: usize) -> Option<usize> {
    let mut played = 0;
    for grid in replay(game) {
        if winner(&grid, k).is_some() {
            return Some(played);
        }
        played += 1;
    }
    None
}
