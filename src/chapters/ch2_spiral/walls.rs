//! Step 2.1: the sentinel frame.
//!
//! For `n` = 2, with walls above, below and to the right:
//!
//! ```text
//! 9 9 9
//! 0 0 9
//! 0 0 9
//! 9 9 9
//! ```

use arraycade::ch2::{Matrix, WALL};

/// A frame of `n + 2` rows and `n + 1` columns, with `n` by `n` zeros inside
/// its walls.
pub fn walls(n: usize) -> Matrix {
    let mut frame = vec![vec![WALL; n + 1]];
    for _ in 0..n {
        let mut row = vec![0; n];
        row.push(WALL);
        frame.push(row);
    }
    frame.push(vec![WALL; n + 1]);
    frame
}
