//! The marks for a spreadsheet.

use super::notes::label;
use crate::class::marks::Marks;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Plain,
    /// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    Excel,
}

pub fn table(marks: &Marks, with_total: bool, dialect: Dialect) -> String {
    let (start, end) = if dialect == Dialect::Excel { ("\u{feff}", "\r\n") } else { ("", "\n") };
    let mut head =
        Vec::from_iter(["folder"].into_iter().chain(marks.steps.iter().map(|step| step.id)));
    head.extend(with_total.then_some("total"));
    let mut text = format!("{start}{}{end}", head.join(","));
    for row in &marks.rows {
        let mut cells = vec![field(&row.student.name, dialect)];
        cells.extend(row.marks.iter().map(|mark| label(mark.verdict).to_string()));
        let total = if row.is_whole() { row.total().to_string() } else { label(None).to_string() };
        cells.extend(with_total.then_some(total));
        text += &(cells.join(",") + end);
    }
    text
}

/// Text that a spreadsheet will keep in one cell, and will not run as a formula.
fn field(text: &str, dialect: Dialect) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    // Excel would make 7 of the student number 007, 100000 of 1E5, and a date of 1-2.
    let is_number = dialect == Dialect::Excel
        && text.contains(|symbol: char| symbol.is_ascii_digit())
        && !text.replace(['e', 'E'], "").contains(char::is_alphabetic);
    let text = if is_formula || is_number { format!("'{text}") } else { text.to_string() };
    if text.contains([',', ';', '"', '\t', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
