//! Step 3.3: the ruled grid, written plainly.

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
        let rows = self.grid.rows();
        let cols = self.grid.cols();
        for row in 0..rows {
            for col in 0..cols {
                let mut symbol = ' ';
                if self.grid[(row, col)] == Some(Mark::X) {
                    symbol = self.x;
                } else if self.grid[(row, col)] == Some(Mark::O) {
                    symbol = self.o;
                }
                write!(f, " {symbol} ")?;
                if col < cols - 1 {
                    write!(f, "|")?;
                }
            }
            writeln!(f)?;
            if row < rows - 1 {
                for _ in 1..cols {
                    write!(f, "---|")?;
                }
                writeln!(f, "---")?;
            }
        }
        Ok(())
    }
}
