//! Step 0.13: choosing with match, written plainly.

pub fn lines_through(cell: usize) -> usize {
    if cell == 0 || cell > 9 {
        return 0;
    }
    match cell {
        2 | 4 | 6 | 8 => 2,
        5 => 4,
        _ => 3,
    }
}
