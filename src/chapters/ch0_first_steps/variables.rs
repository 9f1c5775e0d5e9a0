//! Step 0.2: a name for a value.

fn main() {
    let side = 15;
    println!("The side is {side}.");
    let cells = side * side;
    println!("The board has {cells} cells.");
}
