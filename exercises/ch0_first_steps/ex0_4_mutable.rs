//! Step 0.4: a variable that changes.
//! The lesson is ex0_4_mutable.md, or `lesson 0.4`.

fn main() {
    let free = 9;
    println!("Free cells: {free}");
    // Subtract 1 from `free` here.
    println!("Free cells: {free}");
}
