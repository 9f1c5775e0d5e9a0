//! Step 0.7: choosing with if.

/// How many cells are on the border of a square that is `side` cells wide.
pub fn border_cells(side: usize) -> usize {
    if side < 2 { side } else { 4 * (side - 1) }
}
