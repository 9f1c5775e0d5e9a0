//! Step 0.7: choosing with if.
//! The lesson is ex0_7_conditions.md, or `lesson 0.7`.

/// How many cells are on the border of a square that is `side` cells wide.
pub fn border_cells(side: usize) -> usize {
    todo!("count the border of a square of side {side}")
}
