//! A game on a board of any size, with the moves that led to it.

use super::position;
use super::rules::{self, Rules};
use super::shape::{Cell, Shape};
use crate::boards::{cells, to_board};
use crate::ch1::{Board, Mark, Outcome};
use crate::ch3::{DIRECTIONS, Grid, MoveError, initi_board};
use crate::ch5::{self, GameRecord, History, Tree};
use crate::workings::run;

pub struct Game {
    shape: Shape,
    rules: Box<dyn Rules>,
    /// The moves since the game began or its position was set.
    history: History,
    /// Every way that the game had gone when a move was taken back.
    tried: Tree,
    /// The names of X and O, if a saved game gave them.
    pub players: [Option<String>; 2],
}

impl Clone for Game {
    fn clone(&self) -> Game {
        Game {
            shape: self.shape,
            rules: self.rules.duplicate(),
            history: self.history.clone(),
            tried: self.tried.clone(),
            players: self.players.clone(),
        }
    }
}

impl Game {
    pub fn new(shape: Shape) -> Game {
        Game::starting(shape, initi_board(shape.rows, shape.cols))
    }

    /// A game that starts from `grid`, or why no game can get there.
    pub fn at(grid: &Grid, k: Option<usize>) -> Result<Game, String> {
        let shape = Shape::new(grid.rows(), grid.cols(), k)?;
        position::check(grid, shape.k)?;
        Ok(Game::starting(shape, grid.clone()))
    }

    fn starting(shape: Shape, start: Grid) -> Game {
        let rules = set_up(shape, &start);
        let history = History { game: ch5::record(start, Vec::new()), undone: Vec::new() };
        Game { shape, rules, history, tried: None, players: [None, None] }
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
        self.record().moves.last().copied()
    }

    pub fn record(&self) -> &GameRecord {
        &self.history.game
    }

    /// How many moves can be redone.
    pub fn undone(&self) -> usize {
        self.history.undone.len()
    }

    /// Every way that the game has gone, with the present one.
    pub fn variations(&self) -> Tree {
        let mut tree = self.tried.clone();
        ch5::insert(&mut tree, &self.record().moves);
        tree
    }

    /// Plays for the side to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mark = self.turn();
        self.rules.place(cell, mark)?;
        self.history.play(cell);
        Ok(())
    }

    /// Takes back the last move. `false` if there is none.
    pub fn undo(&mut self) -> bool {
        ch5::insert(&mut self.tried, &self.history.game.moves);
        self.travel(History::undo).is_some()
    }

    /// Plays the move that was taken back last. `false` if there is none.
    pub fn redo(&mut self) -> bool {
        self.travel(History::redo).is_some()
    }

    pub fn redo_all(&mut self) {
        self.travel(History::redo_all);
    }

    /// Goes to another point of the history, and brings the rules' board along.
    fn travel<T>(&mut self, way: fn(&mut History) -> T) -> T {
        let result = way(&mut self.history);
        self.rules = set_up(self.shape, &self.record().grid);
        result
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
