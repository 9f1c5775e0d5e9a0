//! Step 2.5: any shape, either way round.
//! The lesson is ex2_5_rectangle.md, or `lesson 2.5`.

use arraycade::ch2::{Matrix, Spiral};

/// The matrix of `spiral`, with 1 at the top left.
pub fn rectangle(spiral: Spiral) -> Matrix {
    todo!("walk {spiral:?}")
}
