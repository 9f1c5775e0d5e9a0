//! A game on a board of any size, with the moves that led to it.

use super::position;
use super::rules::{self, Rules};
use super::shape::{Cell, Shape};
use crate::ch1::{Board, Mark, Outcome};
use crate::ch3::{DIRECTIONS, Grid, MoveError};
use crate::notation::{cells, to_board};
use crate::workings::run;

pub struct Game {
    shape: Shape,
    rules: Box<dyn Rules>,
    /// The moves since the game began or its position was set.
    moves: Vec<Cell>,
}

impl Clone for Game {
    fn clone(&self) -> Game {
        Game { shape: self.shape, rules: self.rules.duplicate(), moves: self.moves.clone() }
    }
}

impl Game {
    pub fn new(shape: Shape) -> Game {
        Game { shape, rules: rules::empty(shape), moves: Vec::new() }
    }

    /// A game that starts from `grid`, or why no game can get there.
    pub fn at(grid: &Grid, k: Option<usize>) -> Result<Game, String> {
        let shape = Shape::new(grid.rows(), grid.cols(), k)?;
        position::check(grid, shape.k)?;
        Ok(Game { shape, rules: set_up(shape, grid), moves: Vec::new() })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn grid(&self) -> Grid {
        self.rules.grid()
    }

    /// The flat board, if this is 3×3.
    pub fn board(&self) -> Option<Board> {
        to_board(&self.grid())
    }

    pub fn text(&self) -> String {
        self.rules.text()
    }

    pub fn turn(&self) -> Mark {
        self.rules.turn()
    }

    pub fn outcome(&self) -> Outcome {
        self.rules.outcome()
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Ongoing
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// Plays for the side to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mark = self.turn();
        self.rules.place(cell, mark)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back the last move. `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(cell) = self.moves.pop() else {
            return false;
        };
        let mut grid = self.grid();
        grid[cell] = None;
        self.rules = set_up(self.shape, &grid);
        true
    }

    /// The cells of the line that won, or none.
    pub fn winning_line(&self) -> Vec<Cell> {
        let Outcome::Won(mark) = self.outcome() else {
            return Vec::new();
        };
        let grid = self.grid();
        let mut runs = cells(&grid)
            .flat_map(|start| DIRECTIONS.map(|direction| run(&grid, start, direction, mark)));
        runs.find(|run| run.len() >= self.shape.k).unwrap_or_default()
    }
}

fn set_up(shape: Shape, grid: &Grid) -> Box<dyn Rules> {
    let mut rules = rules::empty(shape);
    for cell in cells(grid) {
        if let Some(mark) = grid[cell] {
            rules.place(cell, mark).expect("each cell of the same shape is filled once");
        }
    }
    rules
}
