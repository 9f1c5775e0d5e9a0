//! Step 3.1: ask until the answer is valid.
//! The lesson is ex3_1_menu.md, or `lesson 3.1`.

use std::io::{self, BufRead, Write};

use arraycade::ch3::Choice;

/// Shows the menu until the answer is 1 or 0. The end of the input counts as 0.
pub fn menu(
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<Choice> {
    let _ = (input, output); // delete this line
    todo!("ask until the answer is 1 or 0")
}
