//! Step 0.18: text that grows.
//! The lesson is ex0_18_strings.md, or `lesson 0.18`.

/// The line between two rows, such as `---+---` for two columns.
pub fn divider(cols: usize) -> String {
    todo!("draw a line for {cols} columns")
}
