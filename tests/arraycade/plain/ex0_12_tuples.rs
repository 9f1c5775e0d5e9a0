//! Step 0.12: two values together, written plainly.

pub fn opposite(place: (usize, usize)) -> (usize, usize) {
    (4 - place.0, 4 - place.1)
}
