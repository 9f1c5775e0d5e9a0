//! Step 7.7: a board that is written as it looks.
//!
//! A macro's code is compiled where it is called, so it names items in full.

/// What one cell holds: `X`, `O`, `_` if it is free, or `(an expression)`.
#[macro_export]
macro_rules! slot {
    (X) => {
        Some(arraycade::ch1::Mark::X)
    };
    (O) => {
        Some(arraycade::ch1::Mark::O)
    };
    (_) => {
        None
    };
    (($value:expr)) => {
        $value
    };
}

/// A `Grid` with these rows, as in `board![[X O _], [_ X _]]`.
#[macro_export]
macro_rules! board {
    ($([$($cell:tt)+]),+ $(,)?) => {{
        // Rows of different lengths are different types, and do not compile.
        let rows = [$([$($crate::slot!($cell)),+]),+];
        let mut grid = arraycade::ch3::initi_board(rows.len(), rows[0].len());
        for (row, slots) in rows.into_iter().enumerate() {
            for (col, slot) in slots.into_iter().enumerate() {
                grid[(row, col)] = slot;
            }
        }
        grid
    }};
}
