//! Step 0.1: your first program.
//! The lesson is ex0_1_hello.md, or `lesson 0.1`.

fn main() {
    // Write your line below this one.
}
