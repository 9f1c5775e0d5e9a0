use std::cell::RefCell;
use std::rc::Rc;

use arraycade::ch1::{Board, Mark, Outcome, init, outcome, place};
use arraycade::ch3::Dice;
use arraycade::ch5::Matchboxes;

pub struct Menace {
    me: Mark,
    shared: Rc<RefCell<Matchboxes>>,
    boards: Vec<Board>,
    cells: Vec<usize>,
}

impl Menace {
    pub fn new(mark: Mark, boxes: &Rc<RefCell<Matchboxes>>) -> Menace {
        Menace { me: mark, shared: boxes.clone(), boards: vec![], cells: vec![] }
    }

    pub fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<usize> {
        let picked = self.shared.borrow_mut().pick(board, dice);
        if let Some(cell) = picked {
            self.boards.push(*board);
            self.cells.push(cell);
        }
        picked
    }

    pub fn learn(&mut self, result: Outcome) {
        while let (Some(board), Some(cell)) = (self.boards.pop(), self.cells.pop()) {
            if result == Outcome::Draw {
                self.shared.borrow_mut().reward(&board, cell, 1);
            } else if result == Outcome::Won(self.me) {
                self.shared.borrow_mut().reward(&board, cell, 3);
            } else if result == Outcome::Won(self.me.other()) {
                self.shared.borrow_mut().reward(&board, cell, -1);
            }
        }
    }
}

pub fn practise(boxes: &Rc<RefCell<Matchboxes>>, dice: &mut Dice) -> Outcome {
    let mut players = [Menace::new(Mark::X, boxes), Menace::new(Mark::O, boxes)];
    let mut board = init();
    for round in 0..9 {
        let player = &mut players[round % 2];
        let cell = player.choose(&board, dice).unwrap();
        place(&mut board, cell, player.me).unwrap();
        if outcome(&board) != Outcome::Ongoing {
            break;
        }
    }
    for player in &mut players {
        player.learn(outcome(&board));
    }
    outcome(&board)
}
