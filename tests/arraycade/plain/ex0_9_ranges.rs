//! Step 0.9: counting with for, written plainly.

pub fn spiral_sum(side: usize) -> usize {
    let last = side * side;
    let mut total = 0;
    for index in 0..last {
        total += index + 1;
    }
    total
}
