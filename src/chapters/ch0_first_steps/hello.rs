//! Step 0.1: your first program.

fn main() {
    println!("Hello, world!");
}
