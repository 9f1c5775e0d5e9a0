//! Step 0.22: reading a line.
//! The lesson is ex0_22_input.md, or `lesson 0.22`.

use std::io;

fn main() -> Result<(), io::Error> {
    // Read a line, trim it, and print it here.
    Ok(())
}
