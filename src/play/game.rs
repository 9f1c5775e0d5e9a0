//! A game on a board of any size, with the moves that led to it.
//!
//! On 3×3 the rules are those of chapter 1. On other boards they are those of chapter 3.

use super::position;
use super::shape::Shape;
use crate::boards::{grid_text, outcome, to_board};
use crate::ch1::{self, Board, Mark, Outcome};
use crate::ch3::{self, Dice, Grid, MoveError, Spot};
use crate::ch5::{self, Cell, GameRecord, History, Tree};
use crate::course::check::Defaults;
use crate::message::Message;

#[derive(Clone)]
pub struct Game {
    pub shape: Shape,
    /// The moves since the game began or its position was set.
    pub history: History,
    /// Every way that the game had gone when a move was taken back.
    pub tried: Tree,
    /// The names of X and O, if a saved game gave them.
    pub players: [Option<String>; 2],
}

impl Game {
    pub fn new(shape: Shape) -> Game {
        Game::starting(shape, ch3::initi_board(shape.rows, shape.cols))
    }

    /// A game that starts from `grid`, or why no game can get there.
    pub fn at(grid: &Grid, k: Option<usize>) -> Result<Game, Message> {
        let shape = Shape::new(grid.rows(), grid.cols(), k)?;
        position::check(grid, shape.k)?;
        Ok(Game::starting(shape, grid.clone()))
    }

    fn starting(shape: Shape, start: Grid) -> Game {
        let history = History { game: ch5::record(start, Vec::new()), undone: Vec::new() };
        Game { shape, history, tried: None, players: [None, None] }
    }

    pub fn record(&self) -> &GameRecord {
        &self.history.game
    }

    pub fn grid(&self) -> &Grid {
        &self.record().grid
    }

    /// The flat board, if this is 3×3.
    pub fn board(&self) -> Option<Board> {
        to_board(self.grid())
    }

    pub fn turn(&self) -> Mark {
        ch5::mover(self.grid())
    }

    pub fn outcome(&self) -> Outcome {
        match self.board() {
            Some(board) => ch1::outcome(&board),
            None => outcome(self.grid(), self.shape.k),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Ongoing
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.record().moves.last().copied()
    }

    /// What it gives to a call of the learner's code.
    pub fn defaults(&self, dice: &mut Dice) -> Defaults {
        Defaults { position: grid_text(self.grid()), k: self.shape.k, seed: dice.roll(1_000_000) }
    }

    /// Plays for the side to move.
    pub fn play(&mut self, cell @ (row, col): Cell) -> Result<(), MoveError> {
        // The chapter tries the move on a copy, since the history keeps the real grid.
        match self.board() {
            Some(mut board) if row < 3 && col < 3 => {
                ch1::place(&mut board, self.shape.number(cell), self.turn())
                    .or(Err(MoveError::Taken))?;
            }
            _ => {
                let spot = Spot { row: row.saturating_add(1), col: col.saturating_add(1) };
                ch3::claim(&mut self.grid().clone(), spot, self.turn())?;
            }
        }
        self.history.play(cell);
        Ok(())
    }

    /// Takes back the last move. `false` if there is none.
    pub fn undo(&mut self) -> bool {
        ch5::insert(&mut self.tried, &self.history.game.moves);
        self.history.undo().is_some()
    }
}
