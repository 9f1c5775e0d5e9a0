//! Step 0.12: two values together.

/// The row and the column on the other side of the centre. All count from 1.
pub fn opposite(place: (usize, usize)) -> (usize, usize) {
    let (row, col) = place;
    (4 - row, 4 - col)
}
