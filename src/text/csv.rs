//! Rows for a spreadsheet.

/// One row, without its line end.
pub fn row<'a>(fields: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(fields.into_iter().map(field)).join(",")
}

/// Text that a spreadsheet will keep in one cell, and will not run as a formula.
fn field(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let text = if is_formula { format!("'{text}") } else { text.to_string() };
    if text.contains([',', ';', '"', '\t', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
