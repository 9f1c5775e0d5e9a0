//! Step 2.1: the sentinel frame, written plainly.

use arraycade::ch2::{Matrix, WALL};

/// A frame of `n + 2` rows and `n + 1` columns, with `n` by `n` zeros inside its walls.
pub fn walls(n: usize) -> Matrix {
    let mut frame = vec![vec![WALL; n + 1]; n + 2];
    for row in 1..=n {
        for col in 0..n {
            frame[row][col] = 0;
        }
    }
    frame
}
