//! Step 2.5: any shape, either way round, written plainly.

use arraycade::ch2::{Matrix, Spiral};

/// The counter-clockwise spiral, one ring at a time.
fn rings(rows: usize, cols: usize) -> Matrix {
    let mut matrix = vec![vec![0; cols]; rows];
    let mut number = 1;
    let mut ring = 0;
    while 2 * ring < rows && 2 * ring < cols {
        let bottom = rows - 1 - ring;
        let right = cols - 1 - ring;
        for row in ring..=bottom {
            matrix[row][ring] = number;
            number += 1;
        }
        for col in ring + 1..=right {
            matrix[bottom][col] = number;
            number += 1;
        }
        if bottom > ring && right > ring {
            for back in 1..=bottom - ring {
                matrix[bottom - back][right] = number;
                number += 1;
            }
            for back in 1..right - ring {
                matrix[ring][right - back] = number;
                number += 1;
            }
        }
        ring += 1;
    }
    matrix
}

/// The matrix of `spiral`, with 1 at the top left.
pub fn rectangle(spiral: Spiral) -> Matrix {
    if !spiral.clockwise {
        return rings(spiral.rows, spiral.cols);
    }
    let swapped = rings(spiral.cols, spiral.rows);
    let mut matrix = vec![vec![0; spiral.cols]; spiral.rows];
    for row in 0..spiral.rows {
        for col in 0..spiral.cols {
            matrix[row][col] = swapped[col][row];
        }
    }
    matrix
}
