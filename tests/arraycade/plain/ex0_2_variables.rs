//! Step 0.2: a name for a value, written plainly.

fn main() {
    let side = 15;
    let cells = side * side;
    println!("The side is {}.", side);
    println!("The board has {} cells.", cells);
}
