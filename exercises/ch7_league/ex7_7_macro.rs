//! Step 7.7: a board that is written as it looks.
//! The lesson is ex7_7_macro.md, or `lesson 7.7`.

/// What one cell holds: `X`, `O`, `_` if it is free, or `(an expression)`.
#[macro_export]
macro_rules! slot {
    ($anything:tt) => {
        todo!("replace this rule with four")
    };
}

/// A `Grid` with these rows, as in `board![[X O _], [_ X _]]`.
#[macro_export]
macro_rules! board {
    ($($anything:tt)+) => {
        todo!("replace this rule")
    };
}
