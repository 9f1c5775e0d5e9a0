//! Step 3.3: the ruled grid.
//!
//! ```text
//!  # |   | *
//! ---|---|---
//!    | # |
//! ```

use std::fmt;

use arraycade::ch1::Mark;
use arraycade::ch3::Grid;

/// A grid that is ready to be printed with `{}`.
pub struct Ruled<'a> {
    grid: &'a Grid,
    x: char,
    o: char,
}

/// Draws `grid` with the character `x` for X, and `o` for O.
pub fn display_board(grid: &Grid, x: char, o: char) -> Ruled<'_> {
    Ruled { grid, x, o }
}

impl fmt::Display for Ruled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = vec!["---"; self.grid.cols()].join("|");
        for row in 0..self.grid.rows() {
            if row > 0 {
                writeln!(f, "{rule}")?;
            }
            for col in 0..self.grid.cols() {
                if col > 0 {
                    write!(f, "|")?;
                }
                let symbol = match self.grid[(row, col)] {
                    Some(Mark::X) => self.x,
                    Some(Mark::O) => self.o,
                    None => ' ',
                };
                write!(f, " {symbol} ")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
