//! Step 0.5: numbers and their types, written plainly.

fn main() {
    let row: usize = 5;
    let change: i32 = -2;
    println!("Row {row}, change {change}");
    println!("New row: {}", change + (row as i32));
}
