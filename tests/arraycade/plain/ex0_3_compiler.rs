//! Step 0.3: reading a compile error, written plainly.

fn main() {
    let row = 4;
    let cols = 5;
    println!("A {row} by {cols} spiral ends at {}.", row * cols);
}
