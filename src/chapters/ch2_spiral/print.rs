//! Step 2.4: columns that stay apart, however large the numbers grow.

/// One more than the digits of the largest number, and at least 3.
pub fn column_width(largest: u32) -> usize {
    let digits = largest.to_string().len();
    (digits + 1).max(3)
}

/// The matrix as text, a line for each row, with every number right-aligned in
/// its column.
pub fn print(matrix: &[Vec<u32>]) -> String {
    let mut largest = 0;
    for row in matrix {
        for &number in row {
            largest = number.max(largest);
        }
    }
    let width = column_width(largest);

    let mut text = String::new();
    for row in matrix {
        for number in row {
            text.push_str(&format!("{number:>width$}"));
        }
        text.push('\n');
    }
    text
}
