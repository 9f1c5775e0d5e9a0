//! Step 3.3: the ruled grid. The lesson is ex3_3_display.md, or `lesson 3.3`.

use std::fmt;

#[allow(unused_imports)] // unused until you write the code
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
        let _ = (f, self.grid, self.x, self.o); // delete this line
        todo!("draw the grid")
    }
}
