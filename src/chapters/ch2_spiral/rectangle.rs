//! Step 2.5: any shape, either way round, and no walls.

use arraycade::ch2::{Matrix, Spiral};

/// The four headings, as changes of row and column, in the order in which they
/// are taken.
const COUNTER_CLOCKWISE: [(isize, isize); 4] =
    [(1, 0), (0, 1), (-1, 0), (0, -1)];
const CLOCKWISE: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The matrix of `spiral`, with 1 at the top left.
pub fn rectangle(spiral: Spiral) -> Matrix {
    let headings = if spiral.clockwise { CLOCKWISE } else { COUNTER_CLOCKWISE };
    let mut matrix = vec![vec![0; spiral.cols]; spiral.rows];
    let (mut row, mut col) = (0, 0);
    let mut turns = 0;
    let mut number = 1;
    matrix[0][0] = 1;
    while number < spiral.rows * spiral.cols {
        match unfilled_ahead(&matrix, row, col, headings[turns % 4]) {
            Some(ahead) => {
                (row, col) = ahead;
                number += 1;
                matrix[row][col] = number as u32;
            }
            None => turns += 1,
        }
    }
    matrix
}

/// The cell one step on, unless it is outside the matrix or already filled.
fn unfilled_ahead(
    matrix: &Matrix,
    row: usize,
    col: usize,
    (down, right): (isize, isize),
) -> Option<(usize, usize)> {
    let row = row.checked_add_signed(down)?;
    let col = col.checked_add_signed(right)?;
    let number = *matrix.get(row)?.get(col)?;
    if number == 0 { Some((row, col)) } else { None }
}
