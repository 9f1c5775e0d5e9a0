//! Step 2.4: aligned columns, written plainly.

/// One more than the digits of the largest number, and at least 3.
pub fn column_width(largest: u32) -> usize {
    let mut digits = 1;
    let mut rest = largest;
    while rest >= 10 {
        rest = rest / 10;
        digits += 1;
    }
    if digits < 2 {
        return 3;
    }
    digits + 1
}

/// The matrix as text, a line for each row, with every number right-aligned in its column.
pub fn print(matrix: &[Vec<u32>]) -> String {
    let mut largest = 0;
    for row in matrix {
        for &number in row {
            if number > largest {
                largest = number;
            }
        }
    }
    let width = column_width(largest);
    let mut text = String::new();
    for row in matrix {
        for &number in row {
            text.push_str(&format!("{number:>width$}"));
        }
        text.push_str("\n");
    }
    text
}
