//! Step 0.11: watching your code run, written plainly.

pub fn digits(number: usize) -> usize {
    let mut rest = number / 10;
    let mut count = 1;
    while rest > 0 {
        rest /= 10;
        count += 1;
    }
    count
}
