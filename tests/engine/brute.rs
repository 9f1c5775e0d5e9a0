//! The judge: minimax with a memory, which knows the rules and nothing else.

use std::collections::HashMap;

use arraycade::ch1::Mark;
use arraycade::ch3::{DIRECTIONS, Grid, free_cells};
use arraycade::engine::GameValue;

use crate::support::{Cell, mover, step};

/// A win in n of the winner's own moves scores `WIN - n`, a loss the opposite, and a draw 0.
pub const WIN: i32 = 100;

pub fn value_of(score: i32) -> GameValue {
    [GameValue::Loss, GameValue::Draw, GameValue::Win][(score.signum() + 1) as usize]
}

pub struct Brute {
    cells: usize,
    lines: Vec<u64>,
    scores: HashMap<(u64, u64), i32>,
    bounds: HashMap<(u64, u64, i32), bool>,
}

impl Brute {
    pub fn new(grid: &Grid, k: usize) -> Brute {
        let mut lines = Vec::new();
        for first in 0..grid.rows() * grid.cols() {
            let first = (first / grid.cols(), first % grid.cols());
            for way in DIRECTIONS {
                let cells = (0..k as isize).map(|steps| step(grid, first, way, steps));
                let cells = cells.map(|cell| cell.map(|(row, col)| row * grid.cols() + col));
                if let Some(cells) = cells.collect::<Option<Vec<usize>>>() {
                    lines.push(cells.iter().map(|cell| 1 << cell).sum());
                }
            }
        }
        let (scores, bounds) = (HashMap::new(), HashMap::new());
        Brute { cells: grid.rows() * grid.cols(), lines, scores, bounds }
    }

    /// Every free cell with its score for the side to move.
    pub fn scores(&mut self, grid: &Grid) -> Vec<(Cell, i32)> {
        let (own, enemy) = sides(grid);
        let score = |(row, col)| ((row, col), self.score_of(own, enemy, row * grid.cols() + col));
        free_cells(grid).into_iter().map(score).collect()
    }

    /// The value alone. To reach further, this stops at the first move that is good enough, tries
    /// only the block when the other side is about to win, and gives up a win with no line left.
    pub fn value(&mut self, grid: &Grid) -> GameValue {
        let (own, enemy) = sides(grid);
        if self.at_least(own, enemy, 1) {
            GameValue::Win
        } else if self.at_least(own, enemy, 0) {
            GameValue::Draw
        } else {
            GameValue::Loss
        }
    }

    fn free(&self, taken: u64) -> impl Iterator<Item = usize> + use<> {
        (0..self.cells).filter(move |cell| taken >> cell & 1 == 0)
    }

    /// The free cells that complete a line for `own`.
    fn wins(&self, own: u64, enemy: u64) -> u64 {
        let gaps = self.lines.iter().map(|line| line & !own);
        gaps.filter(|gap| gap & gap.wrapping_sub(1) == 0).fold(0, |all, gap| all | gap) & !enemy
    }

    fn score_of(&mut self, own: u64, enemy: u64, cell: usize) -> i32 {
        if self.wins(own, enemy) >> cell & 1 == 1 {
            return WIN - 1;
        }
        let score = -self.score(enemy, own | 1 << cell);
        score - i32::from(score > 0)
    }

    fn score(&mut self, own: u64, enemy: u64) -> i32 {
        if self.wins(own, enemy) != 0 {
            return WIN - 1;
        }
        if let Some(&score) = self.scores.get(&(own, enemy)) {
            return score;
        }
        let scores = self.free(own | enemy).map(|cell| self.score_of(own, enemy, cell));
        let score = scores.max().unwrap_or(0);
        self.scores.insert((own, enemy), score);
        score
    }

    /// Whether the side to move gets `goal` or better, where 1 is a win and 0 a draw.
    fn at_least(&mut self, own: u64, enemy: u64, goal: i32) -> bool {
        let obstacles = if goal == 1 { enemy } else { own };
        if self.lines.iter().all(|line| line & obstacles != 0) {
            return goal == 0;
        }
        if self.wins(own, enemy) != 0 {
            return true;
        }
        if let Some(&known) = self.bounds.get(&(own, enemy, goal)) {
            return known;
        }
        let blocks = self.wins(enemy, own);
        let mut free = self.free(if blocks == 0 { own | enemy } else { !blocks });
        let reached = free.any(|cell| !self.at_least(enemy, own | 1 << cell, 1 - goal));
        self.bounds.insert((own, enemy, goal), reached);
        reached
    }
}

/// The cells of the side to move, and those of the other side.
fn sides(grid: &Grid) -> (u64, u64) {
    let holding = |mark: Mark| {
        let cells = 0..grid.rows() * grid.cols();
        let held =
            cells.filter(|cell| grid[(cell / grid.cols(), cell % grid.cols())] == Some(mark));
        held.map(|cell| 1 << cell).sum()
    };
    (holding(mover(grid)), holding(mover(grid).other()))
}
