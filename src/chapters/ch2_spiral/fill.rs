//! Step 2.3: the walk. It never tests a bound, because a wall looks like a
//! filled cell.

use arraycade::ch2::{Direction, Matrix, walls};

/// The `n` by `n` spiral: down first, turning counter-clockwise.
pub fn fill(n: usize) -> Matrix {
    let mut frame = walls(n);
    // The walker starts on the top wall, so that its first step lands on the
    // first cell.
    let (mut row, mut col) = (0, 0);
    let mut direction = Direction::Down;
    let mut number = 0;
    while number < n * n {
        direction = steer(&frame, row, col, direction);
        (row, col) = direction.step(row, col);
        number += 1;
        frame[row][col] = number as u32;
    }

    frame.remove(0);
    frame.pop();
    for row in &mut frame {
        row.pop();
    }
    frame
}

/// Straight on if the cell ahead is unfilled, and otherwise a turn.
pub fn steer(
    frame: &Matrix,
    row: usize,
    col: usize,
    direction: Direction,
) -> Direction {
    let (ahead_row, ahead_col) = direction.step(row, col);
    if frame[ahead_row][ahead_col] == 0 { direction } else { direction.turn() }
}
