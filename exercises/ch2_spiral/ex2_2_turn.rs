//! Step 2.2: directions, and one step.
//! The lesson is ex2_2_turn.md, or `lesson 2.2`.

/// Where the walker is heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Right,
    Up,
    Left,
}

impl Direction {
    /// The direction after a counter-clockwise turn.
    pub fn turn(self) -> Direction {
        todo!("turn from {self:?}")
    }

    /// The row and column one step on.
    pub fn step(self, row: usize, col: usize) -> (usize, usize) {
        todo!("step {self:?} from {row}, {col}")
    }
}
