//! Step 0.22: reading a line.

use std::io;

fn main() -> Result<(), io::Error> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let name = line.trim();
    println!("{name} plays X.");
    Ok(())
}
