//! Step 0.3: reading a compile error.

fn main() {
    let rows = 4;
    let cols = 5;
    println!("A {rows} by {cols} spiral ends at {}.", rows * cols);
}
