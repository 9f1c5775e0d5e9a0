//! MENACE at practice, and how well it then plays.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use crate::boards::to_grid;
use crate::ch1::{self, Mark, Outcome};
use crate::ch3::{Dice, computermove};
use crate::ch4::Position;
use crate::ch5::{Matchboxes, Menace, practise};
use crate::ch6::Score;

/// How many games the strategy `menace` has practised.
pub const PRACTICE: usize = 100_000;
/// How many games against `random` measure each stage.
pub const TEST_GAMES: usize = 1000;
/// How often the training stops to be measured, after the start.
const STAGES: usize = 10;

/// The boxes of the strategy `menace`. They are the same in every run, and playing leaves them so.
pub static TRAINED: LazyLock<Matchboxes> = LazyLock::new(|| {
    let boxes = Rc::default();
    let mut dice = Dice::new(1961);
    for _ in 0..PRACTICE {
        practise(&boxes, &mut dice);
    }
    boxes.take()
});

/// How MENACE does against `random` after some practice.
pub struct TrainingStage {
    pub practised: usize,
    /// The test games that it won, drew and lost.
    pub results: [usize; 3],
}

/// Trains new boxes for this many games. `cancel` is told how far that is, and may end it.
pub fn train(
    games: usize,
    dice: &mut Dice,
    cancel: &dyn Fn(usize) -> bool,
) -> Option<Vec<TrainingStage>> {
    let boxes = Rc::default();
    let mut stages = vec![TrainingStage { practised: 0, results: test(&boxes, dice) }];
    for practised in 1..=games {
        practise(&boxes, dice);
        if practised * STAGES / games > (practised - 1) * STAGES / games {
            stages.push(TrainingStage { practised, results: test(&boxes, dice) });
        }
        if practised % 1000 == 0 && cancel(practised) {
            return None;
        }
    }
    Some(stages)
}

/// It takes each side in turn, and learns nothing from these games.
fn test(boxes: &Rc<RefCell<Matchboxes>>, dice: &mut Dice) -> [usize; 3] {
    let mut score = Score::new();
    for mark in [Mark::X, Mark::O].repeat(TEST_GAMES / 2) {
        let mut menace = Menace::new(mark, boxes);
        let mut board = ch1::init();
        while ch1::outcome(&board) == Outcome::Ongoing {
            let cell = match ch1::turn(&board) == mark {
                true => menace.choose(&board, dice),
                false => computermove(&to_grid(&board), dice).map(|(row, col)| row * 3 + col + 1),
            };
            board = board.after(cell.expect("a game that goes on has a free cell"));
        }
        score.add(ch1::outcome(&board), mark);
    }
    score.counts()
}
