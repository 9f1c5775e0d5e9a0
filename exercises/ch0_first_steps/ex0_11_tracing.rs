//! Step 0.11: watching your code run.
//! The lesson is ex0_11_tracing.md, or `lesson 0.11`.

/// How many digits `number` has.
pub fn digits(number: usize) -> usize {
    let mut rest = number;
    let mut count = 1;
    while rest > 10 {
        rest /= 10;
        count += 1;
    }
    count
}
