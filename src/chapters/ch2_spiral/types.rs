//! The types that the steps share with the exercises.

/// Rows of numbers: `matrix[row][col]`.
pub type Matrix = Vec<Vec<u32>>;

/// What a wall holds. Any number but 0 would do, and the textbook chose 9.
pub const WALL: u32 = 9;

/// Which spiral is meant. Both sides are at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spiral {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// Whether it goes right first. The textbook's goes down first.
    pub clockwise: bool,
}
