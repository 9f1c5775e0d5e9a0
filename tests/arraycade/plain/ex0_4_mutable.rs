//! Step 0.4: a variable that changes, written plainly.

fn main() {
    let mut free = 9;
    println!("Free cells: {free}");
    free = free - 1;
    println!("Free cells: {free}");
}
