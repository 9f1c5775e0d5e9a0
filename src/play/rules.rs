//! The one place where 3×3 differs from other boards: it runs on chapter 1, and they on chapter 3.

use super::shape::{Cell, Shape};
use crate::boards::{mover, to_grid};
use crate::ch1::{self, Board, Mark, Outcome, PlaceError};
use crate::ch3::{self, Grid, MoveError, Spot};

/// What a game needs from a chapter.
pub trait Rules {
    fn place(&mut self, cell: Cell, mark: Mark) -> Result<(), MoveError>;
    fn turn(&self) -> Mark;
    fn outcome(&self) -> Outcome;
    fn grid(&self) -> Grid;
    /// The chapter's own drawing: cells three characters wide, with rules between them.
    fn text(&self) -> String;
    fn duplicate(&self) -> Box<dyn Rules>;
}

/// An empty board.
pub fn empty(shape: Shape) -> Box<dyn Rules> {
    if shape == Shape::CLASSIC {
        Box::new(ch1::init())
    } else {
        Box::new(AnyBoard { grid: ch3::initi_board(shape.rows, shape.cols), k: shape.k })
    }
}

impl Rules for Board {
    fn place(&mut self, (row, col): Cell, mark: Mark) -> Result<(), MoveError> {
        // In a flat array, a column past the edge would be a cell of the next row.
        if row >= 3 || col >= 3 {
            return Err(MoveError::OffBoard);
        }
        ch1::place(self, row * 3 + col + 1, mark).map_err(|error| match error {
            PlaceError::NoSuchCell => MoveError::OffBoard,
            PlaceError::Taken => MoveError::Taken,
        })
    }

    fn turn(&self) -> Mark {
        ch1::turn(self)
    }

    fn outcome(&self) -> Outcome {
        ch1::outcome(self)
    }

    fn grid(&self) -> Grid {
        to_grid(self)
    }

    fn text(&self) -> String {
        ch1::list(self)
    }

    fn duplicate(&self) -> Box<dyn Rules> {
        Box::new(*self)
    }
}

#[derive(Clone)]
struct AnyBoard {
    grid: Grid,
    k: usize,
}

impl Rules for AnyBoard {
    fn place(&mut self, (row, col): Cell, mark: Mark) -> Result<(), MoveError> {
        let spot = Spot { row: row.saturating_add(1), col: col.saturating_add(1) };
        ch3::claim(&mut self.grid, spot, mark)
    }

    fn turn(&self) -> Mark {
        mover(&self.grid)
    }

    fn outcome(&self) -> Outcome {
        match ch3::winner(&self.grid, self.k) {
            Some(mark) => Outcome::Won(mark),
            None if ch3::judge_draw(&self.grid) => Outcome::Draw,
            None => Outcome::Ongoing,
        }
    }

    fn grid(&self) -> Grid {
        self.grid.clone()
    }

    fn text(&self) -> String {
        ch3::display_board(&self.grid, 'X', 'O').to_string()
    }

    fn duplicate(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
