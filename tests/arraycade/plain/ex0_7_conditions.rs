//! Step 0.7: choosing with if, written plainly.

pub fn border_cells(side: usize) -> usize {
    if side == 0 {
        0
    } else if side == 1 {
        1
    } else {
        4 * side - 4
    }
}
