//! Step 0.5: numbers and their types.
//! The lesson is ex0_5_numbers.md, or `lesson 0.5`.

fn main() {
    let row: usize = 5;
    let change: i32 = -2;
    println!("Row {row}, change {change}");
    // Add the two numbers, and print the new row.
}
