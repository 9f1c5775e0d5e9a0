//! Step 0.18: text that grows, written plainly.

pub fn divider(cols: usize) -> String {
    let mut text = String::new();
    for col in 0..cols {
        if col > 0 {
            text.push_str("+");
        }
        text.push_str("---");
    }
    text
}
