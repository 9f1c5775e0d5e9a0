//! Step 0.22: reading a line, written plainly.

use std::io;

fn main() -> Result<(), io::Error> {
    let mut name = String::new();
    io::stdin().read_line(&mut name)?;
    println!("{} plays X.", name.trim());
    Ok(())
}
