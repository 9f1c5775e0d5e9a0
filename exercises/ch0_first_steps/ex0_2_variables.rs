//! Step 0.2: a name for a value.
//! The lesson is ex0_2_variables.md, or `lesson 0.2`.

fn main() {
    let side = 15;
    println!("The side is {side}.");
    // Write your two lines here.
}
