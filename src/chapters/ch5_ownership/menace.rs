//! Step 5.8: Donald Michie's matchbox player, which learns by playing itself.

use std::cell::RefCell;
use std::rc::Rc;

use arraycade::ch1::{Board, Mark, Outcome, init, outcome, turn};
use arraycade::ch3::Dice;
use arraycade::ch5::Matchboxes;

/// One side of a game. It is one of the owners of its matchboxes.
pub struct Menace {
    mark: Mark,
    boxes: Rc<RefCell<Matchboxes>>,
    /// The boards that it has met in this game, and the cell that it chose on
    /// each.
    choices: Vec<(Board, usize)>,
}

impl Menace {
    /// A player of `mark` that shares `boxes`.
    pub fn new(mark: Mark, boxes: &Rc<RefCell<Matchboxes>>) -> Menace {
        Menace { mark, boxes: Rc::clone(boxes), choices: Vec::new() }
    }

    /// Picks a cell from 1 to 9, and remembers it. `None` on a full board.
    pub fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<usize> {
        let cell = self.boxes.borrow().pick(board, dice)?;
        self.choices.push((*board, cell));
        Some(cell)
    }

    /// Rewards or punishes each choice of this game, and then forgets them.
    pub fn learn(&mut self, result: Outcome) {
        let change = match result {
            Outcome::Won(mark) if mark == self.mark => 3,
            Outcome::Won(_) => -1,
            Outcome::Draw => 1,
            Outcome::Ongoing => 0,
        };
        let mut boxes = self.boxes.borrow_mut();
        for &(board, cell) in &self.choices {
            boxes.reward(&board, cell, change);
        }
        self.choices.clear();
    }
}

/// One game between two players that share `boxes`. Both learn from it.
pub fn practise(boxes: &Rc<RefCell<Matchboxes>>, dice: &mut Dice) -> Outcome {
    let (mut x, mut o) =
        (Menace::new(Mark::X, boxes), Menace::new(Mark::O, boxes));
    let mut board = init();
    while outcome(&board) == Outcome::Ongoing {
        let mark = turn(&board);
        let player = if mark == Mark::X { &mut x } else { &mut o };
        let Some(cell) = player.choose(&board, dice) else { break };
        board[cell - 1] = Some(mark);
    }
    let result = outcome(&board);
    x.learn(result);
    o.learn(result);
    result
}
