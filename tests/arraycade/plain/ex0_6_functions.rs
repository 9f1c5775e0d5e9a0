//! Step 0.6: a function with a result, written plainly.

pub fn cell_number(row: usize, col: usize) -> usize {
    let above = 3 * row - 3;
    return above + col;
}
