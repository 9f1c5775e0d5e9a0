//! Step 0.10: repeating with while.

/// The smallest side of a spiral that holds `number`.
pub fn side_for(number: usize) -> usize {
    let mut side = 1;
    while side * side < number {
        side += 1;
    }
    side
}
