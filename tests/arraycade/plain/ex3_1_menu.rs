//! Step 3.1: ask until the answer is valid, written plainly.

use std::io::{self, BufRead, Write};

use arraycade::ch3::Choice;

/// Shows the menu until the answer is 1 or 0. The end of the input counts as 0.
pub fn menu(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<Choice> {
    loop {
        writeln!(output, "Type 1 to play, 0 to quit.")?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(Choice::Quit);
        }
        let answer = line.trim();
        if answer == "1" {
            return Ok(Choice::Play);
        }
        if answer == "0" {
            return Ok(Choice::Quit);
        }
        writeln!(output, "Try again.")?;
    }
}
