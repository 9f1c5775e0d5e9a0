//! Step 5.2: undo and redo.
//!
//! A move travels between the ends of two lists:
//!
//! ```text
//! moves: a b c    undone: e d
//! moves: a b      undone: e d c     after undo
//! ```

use arraycade::ch5::{Cell, GameRecord, mover};

/// A game whose moves can be taken back, and played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The game as it stands.
    pub game: GameRecord,
    /// The moves that were taken back. The last is the next to be played again.
    pub undone: Vec<Cell>,
}

impl History {
    /// Plays a new move in a free cell. What was undone can then no longer be
    /// redone.
    pub fn play(&mut self, cell: Cell) {
        self.put(cell);
        self.undone.clear();
    }

    /// Takes back the last move, and returns it. `None` if there is none.
    pub fn undo(&mut self) -> Option<Cell> {
        // `pop` gives the cell itself, so nothing points into the list while it
        // changes.
        let last = self.game.moves.pop()?;
        self.game.grid[last] = None;
        self.undone.push(last);
        Some(last)
    }

    /// Plays the move that was taken back last, and returns it. `None` if there
    /// is none.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = self.undone.pop()?;
        self.put(cell);
        Some(cell)
    }

    /// Plays every move that was taken back.
    pub fn redo_all(&mut self) {
        while let Some(cell) = self.undone.pop() {
            self.put(cell);
        }
    }

    fn put(&mut self, cell: Cell) {
        self.game.grid[cell] = Some(mover(&self.game.grid));
        self.game.moves.push(cell);
    }
}
