//! Step 0.5: numbers and their types.

fn main() {
    let row: usize = 5;
    let change: i32 = -2;
    println!("Row {row}, change {change}");
    let new_row = row as i32 + change;
    println!("New row: {new_row}");
}
