//! Step 0.11: watching your code run.

/// How many digits `number` has.
pub fn digits(number: usize) -> usize {
    let mut rest = number;
    let mut count = 1;
    while rest >= 10 {
        rest /= 10;
        count += 1;
    }
    count
}
