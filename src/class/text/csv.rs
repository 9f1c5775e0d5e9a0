//! The grades for a spreadsheet.

use super::feedback::label;
use crate::class::grade::StudentGrades;

/// CSV in UTF-8. Excel would split that at `;` in much of Europe, and would guess its encoding. So
/// it gets UTF-16LE with a byte-order mark and tabs, which it opens rightly in every locale.
pub fn table(rows: &[StudentGrades], with_total: bool, for_excel: bool) -> Vec<u8> {
    let (separator, line_end) = if for_excel { ("\t", "\r\n") } else { (",", "\n") };
    let mut head = vec!["folder".to_string()];
    for id in rows[0].grades.iter().map(|grade| grade.step.id) {
        // Excel would show 0.10 as 0.1, which is another step.
        head.push(if id.ends_with('0') { escape(id, for_excel) } else { id.into() });
    }
    head.extend(with_total.then(|| "total".into()));
    let mut text = head.join(separator) + line_end;
    for row in rows {
        let name = escape(&row.name, for_excel);
        let total = row.total().map_or(label(None).into(), |total| total.to_string());
        let mut cells = vec![name.as_str()];
        cells.extend(row.grades.iter().map(|grade| label(grade.verdict)));
        cells.extend(with_total.then_some(total.as_str()));
        text += &(cells.join(separator) + line_end);
    }
    match for_excel {
        true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.into_bytes(),
    }
}

/// Text that a spreadsheet will keep in one cell, and will not run as a formula.
fn escape(text: &str, for_excel: bool) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    // Excel would make 7 of the student number 007, 100000 of 1E5, and a date of 1-2.
    let is_number = for_excel
        && text.contains(|symbol: char| symbol.is_ascii_digit())
        && !text.replace(['e', 'E'], "").contains(char::is_alphabetic);
    let text = if is_formula || is_number { format!("'{text}") } else { text.to_string() };
    if text.contains([',', ';', '"', '\t', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
