//! Step 0.9: counting with for.

/// The sum of the numbers from 1 to `side * side`.
pub fn spiral_sum(side: usize) -> usize {
    let mut sum = 0;
    for number in 1..=side * side {
        sum += number;
    }
    sum
}
