//! Step 3.1: ask until the answer is valid.

use std::io::{self, BufRead, Write};

use arraycade::ch3::Choice;

/// Shows the menu until the answer is 1 or 0. The end of the input counts as 0.
pub fn menu(
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<Choice> {
    loop {
        writeln!(output, "=== Three in a row ===")?;
        write!(output, "1 to play, 0 to quit: ")?;
        output.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(Choice::Quit);
        }
        match line.trim() {
            "1" => return Ok(Choice::Play),
            "0" => return Ok(Choice::Quit),
            _ => writeln!(output, "That is not on the menu.")?,
        }
    }
}
