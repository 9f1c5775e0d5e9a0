//! A position that counts the work done on it, for steps 4.4 and 4.5.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use crate::ch1::Board;
use crate::ch3::Dice;
use crate::ch4::{Position, canonical};

/// A board that notices being looked at.
///
/// Under any `scoring` but 0, finished games get scrambled scores that only `final_score` tells.
/// So a search that copies the board out, to escape the count, gets the wrong values.
pub struct Counted {
    board: Board,
    scoring: u64,
    is_visited: Cell<bool>,
    is_expanded: Cell<bool>,
    totals: Rc<Totals>,
}

#[derive(Default)]
struct Totals {
    visited: Cell<u64>,
    expanded: Cell<u64>,
}

impl Counted {
    /// The root of a search.
    pub fn new(board: Board, scoring: u64) -> Counted {
        Counted::sharing(board, scoring, Rc::default())
    }

    fn sharing(board: Board, scoring: u64, totals: Rc<Totals>) -> Counted {
        Counted {
            board,
            scoring,
            is_visited: Cell::new(false),
            is_expanded: Cell::new(false),
            totals,
        }
    }

    /// How many positions of this search were asked anything.
    pub fn visited(&self) -> u64 {
        self.totals.visited.get()
    }

    /// How many positions of this search had a move played in them.
    pub fn expanded(&self) -> u64 {
        self.totals.expanded.get()
    }
}

fn count_once(done: &Cell<bool>, total: &Cell<u64>) {
    if !done.replace(true) {
        total.set(total.get() + 1);
    }
}

impl fmt::Debug for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}

impl Position for Counted {
    fn board(&self) -> Board {
        count_once(&self.is_visited, &self.totals.visited);
        self.board
    }

    fn after(&self, cell: usize) -> Counted {
        count_once(&self.is_expanded, &self.totals.expanded);
        Counted::sharing(self.board().after(cell), self.scoring, self.totals.clone())
    }

    fn final_score(&self) -> Option<i32> {
        let usual = self.board().final_score()?;
        if self.scoring == 0 {
            return Some(usual);
        }
        // Mirror images score alike, so that a table may still share their values.
        let digits = canonical(&self.board).map(|slot| slot.map_or(0, |mark| mark as u64 + 1));
        let seed = digits
            .iter()
            .fold(self.scoring, |seed, digit| seed.wrapping_mul(3).wrapping_add(*digit));
        Some(Dice::new(seed).roll(19) as i32 - 9)
    }
}

/// The board turned four ways, and then the mirror images of those four.
pub fn images(board: &Board) -> [Board; 8] {
    std::array::from_fn(|image| {
        std::array::from_fn(|index| {
            let (mut row, mut col) = (index / 3, index % 3);
            if image >= 4 {
                col = 2 - col;
            }
            for _ in 0..image % 4 {
                (row, col) = (col, 2 - row);
            }
            board[row * 3 + col]
        })
    })
}
