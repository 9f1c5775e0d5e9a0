//! Step 0.13: choosing with match.

/// How many lines go through `cell`. It is 0 if there is no such cell.
pub fn lines_through(cell: usize) -> usize {
    match cell {
        5 => 4,
        1 | 3 | 7 | 9 => 3,
        2 | 4 | 6 | 8 => 2,
        _ => 0,
    }
}
