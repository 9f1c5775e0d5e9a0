//! Step 2.1: the sentinel frame. The lesson is ex2_1_walls.md, or `lesson 2.1`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch2::{Matrix, WALL};

/// A frame of `n + 2` rows and `n + 1` columns, with `n` by `n` zeros inside
/// its walls.
pub fn walls(n: usize) -> Matrix {
    todo!("build the frame for {n}")
}
