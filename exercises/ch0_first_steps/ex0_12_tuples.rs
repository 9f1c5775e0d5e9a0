//! Step 0.12: two values together.
//! The lesson is ex0_12_tuples.md, or `lesson 0.12`.

/// The row and the column on the other side of the centre. All count from 1.
pub fn opposite(place: (usize, usize)) -> (usize, usize) {
    todo!("find the opposite of {}, {}", place.0, place.1)
}
