//! Opponents between random play and the full engine.
//!
//! A level is the engine with very few nodes, which also overlooks some cells by chance, as a
//! person does. It never misses a win at once, or the block of one.

use super::budget::{Budget, Effort, Limit};
use super::choice::Choice;
use super::player::Thinker;
use crate::ch3::{Dice, Grid, judge_draw};

/// How well to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Does not look ahead, and overlooks half of the cells.
    Easy,
    /// Looks about one move ahead, and overlooks one cell in six.
    Medium,
    /// Looks several moves ahead, and overlooks one cell in fifty.
    Hard,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// A move for the side to move, which is the same for the same dice. `None` on a full grid.
    pub fn choose(self, grid: &Grid, k: usize, dice: &mut Dice) -> Option<Choice> {
        let (nodes, one_in) = match self {
            Level::Easy => (0, 2),
            Level::Medium => (60, 6),
            Level::Hard => (1500, 50),
        };
        let cells = 0..grid.rows() * grid.cols();
        let overlooked: Vec<usize> = cells.filter(|_| dice.roll(one_in) == 0).collect();
        let limit = Limit { effort: Effort::Nodes(nodes), keep_going: &|_| true };
        let mut budget = Budget::new(&limit);
        (!judge_draw(grid)).then(|| Thinker::new(grid, k, &mut budget).choose(&overlooked))
    }
}
