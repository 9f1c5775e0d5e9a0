//! Step 0.10: repeating with while, written plainly.

pub fn side_for(number: usize) -> usize {
    let mut side = number;
    while (side - 1) * (side - 1) >= number {
        side -= 1;
    }
    side
}
