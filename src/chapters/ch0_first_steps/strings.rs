//! Step 0.18: text that grows.

/// The line between two rows, such as `---+---` for two columns.
pub fn divider(cols: usize) -> String {
    let mut line = "---".to_string();
    for _ in 1..cols {
        line.push_str("+---");
    }
    line
}
