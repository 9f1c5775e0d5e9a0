//! Step 5.8: a player that learns.
//! The lesson is ex5_8_menace.md, or `lesson 5.8`.

#![allow(unused_imports)] // some are unused until you write the code

use std::cell::RefCell;
use std::rc::Rc;

use arraycade::ch1::{Board, Mark, Outcome, init, outcome, turn};
use arraycade::ch3::Dice;
use arraycade::ch5::Matchboxes;

/// One side of a game. It is one of the owners of its matchboxes.
pub struct Menace {
    // your fields go here
}

impl Menace {
    /// A player of `mark` that shares `boxes`.
    pub fn new(mark: Mark, boxes: &Rc<RefCell<Matchboxes>>) -> Menace {
        todo!("make a player of {mark} that shares {boxes:?}")
    }

    /// Picks a cell from 1 to 9, and remembers it. `None` on a full board.
    pub fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<usize> {
        todo!("pick a cell of {board:?} with {dice:?}")
    }

    /// Rewards or punishes each choice of this game, and then forgets them.
    pub fn learn(&mut self, result: Outcome) {
        todo!("learn from {result:?}")
    }
}

/// One game between two players that share `boxes`. Both learn from it.
pub fn practise(boxes: &Rc<RefCell<Matchboxes>>, dice: &mut Dice) -> Outcome {
    todo!("play a game with {boxes:?} and {dice:?}")
}
