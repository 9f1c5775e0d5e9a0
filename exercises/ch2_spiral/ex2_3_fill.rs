//! Step 2.3: the walk. The lesson is ex2_3_fill.md, or `lesson 2.3`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch2::{Direction, Matrix, walls};

/// The `n` by `n` spiral: down first, turning counter-clockwise.
pub fn fill(n: usize) -> Matrix {
    todo!("walk the spiral of side {n}")
}
