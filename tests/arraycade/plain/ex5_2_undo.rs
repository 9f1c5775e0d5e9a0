use arraycade::ch5::{Cell, GameRecord, mover};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub game: GameRecord,
    pub undone: Vec<Cell>,
}

fn put(game: &mut GameRecord, cell: Cell) {
    let mark = mover(&game.grid);
    game.grid[cell] = Some(mark);
    game.moves.push(cell);
}

impl History {
    pub fn play(&mut self, cell: Cell) {
        self.undone = Vec::new();
        put(&mut self.game, cell);
    }

    pub fn undo(&mut self) -> Option<Cell> {
        let last = *self.game.moves.last()?;
        self.game.moves.pop();
        self.game.grid[last] = None;
        self.undone.push(last);
        Some(last)
    }

    pub fn redo(&mut self) -> Option<Cell> {
        if self.undone.is_empty() {
            return None;
        }
        let cell = self.undone.remove(self.undone.len() - 1);
        put(&mut self.game, cell);
        Some(cell)
    }

    // The two fields are borrowed apart.
    pub fn redo_all(&mut self) {
        for &cell in self.undone.iter().rev() {
            put(&mut self.game, cell);
        }
        self.undone.clear();
    }
}
