//! Step 0.1: your first program, written plainly.

fn main() {
    println!("hello from Ann");
    println!("X | O | X");
}
