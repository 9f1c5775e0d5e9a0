//! Step 2.3: the walk, written plainly.

use arraycade::ch2::{Direction, Matrix, walls};

/// The `n` by `n` spiral: down first, turning counter-clockwise.
pub fn fill(n: usize) -> Matrix {
    let mut frame = walls(n);
    let mut direction = Direction::Down;
    let (mut row, mut col) = (0, 0);
    let mut number = 1;
    while number <= n * n {
        let (next_row, next_col) = direction.step(row, col);
        if frame[next_row][next_col] == 0 {
            row = next_row;
            col = next_col;
            frame[row][col] = number as u32;
            number += 1;
        } else {
            direction = direction.turn();
        }
    }
    let mut spiral = vec![vec![0; n]; n];
    for r in 0..n {
        for c in 0..n {
            spiral[r][c] = frame[r + 1][c];
        }
    }
    spiral
}
