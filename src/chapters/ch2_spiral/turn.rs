//! Step 2.2: the four directions, and one step.

/// Where the walker is heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the next row.
    Down,
    /// To the next column.
    Right,
    /// To the row before.
    Up,
    /// To the column before.
    Left,
}

impl Direction {
    /// The direction after a counter-clockwise turn: down, right, up, left, and
    /// down again.
    #[must_use]
    pub fn turn(self) -> Direction {
        match self {
            Direction::Down => Direction::Right,
            Direction::Right => Direction::Up,
            Direction::Up => Direction::Left,
            Direction::Left => Direction::Down,
        }
    }

    /// The row and column one step on. Never go up from row 0, or left from
    /// column 0.
    #[must_use]
    pub fn step(self, row: usize, col: usize) -> (usize, usize) {
        match self {
            Direction::Down => (row + 1, col),
            Direction::Right => (row, col + 1),
            Direction::Up => (row - 1, col),
            Direction::Left => (row, col - 1),
        }
    }
}
