//! Step 0.3: reading a compile error.
//! The lesson is ex0_3_compiler.md, or `lesson 0.3`.

fn main() {
    // let rows = 4;
    // let cols = 5
    // println!("A {row} by {cols} spiral ends at {}.", rows * cols);
}
