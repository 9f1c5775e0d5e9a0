//! Step 2.2: directions, and one step, written plainly.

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
        if self == Direction::Down {
            Direction::Right
        } else if self == Direction::Right {
            Direction::Up
        } else if self == Direction::Up {
            Direction::Left
        } else {
            Direction::Down
        }
    }

    /// The row and column one step on.
    pub fn step(self, row: usize, col: usize) -> (usize, usize) {
        let mut new_row = row;
        let mut new_col = col;
        match self {
            Direction::Down => new_row += 1,
            Direction::Right => new_col += 1,
            Direction::Up => new_row -= 1,
            Direction::Left => new_col -= 1,
        }
        (new_row, new_col)
    }
}
