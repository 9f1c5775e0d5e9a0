//! Step 5.2: undo and redo. The lesson is ex5_2_undo.md, or `lesson 5.2`.

#![cfg(not(test))] // delete this line first: it hides errors from your editor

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
        todo!("play {cell:?}")
    }

    /// Takes back the last move, and returns it. `None` if there is none.
    pub fn undo(&mut self) -> Option<Cell> {
        let last = self.game.moves.last()?;
        self.game.moves.pop();
        self.game.grid[*last] = None;
        self.undone.push(*last);
        Some(*last)
    }

    /// Plays the move that was taken back last, and returns it. `None` if there
    /// is none.
    pub fn redo(&mut self) -> Option<Cell> {
        todo!("play the last of {:?}", self.undone)
    }

    /// Plays every move that was taken back.
    pub fn redo_all(&mut self) {
        for &cell in self.undone.iter().rev() {
            self.put(cell);
        }
        self.undone.clear();
    }

    fn put(&mut self, cell: Cell) {
        self.game.grid[cell] = Some(mover(&self.game.grid));
        self.game.moves.push(cell);
    }
}
