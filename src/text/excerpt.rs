//! The compiler's pictures of code, in a window that is too narrow for them.
//!
//! A terminal would wrap each line by itself, and so part a line of code from its underline. Here
//! they are cut at the same column, and the rest of both comes below.

use textwrap::core::{Word, display_width};

/// What the compiler draws under code. A label starts at the first other character.
const MARKS: [char; 8] = [' ', '^', '-', '|', '_', '/', '+', '~'];

/// `text` with its pictures folded to this width. Other lines stay as they are.
pub fn fit(text: &str, width: usize) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let mut page = String::new();
    for group in lines.chunk_by(|_, next| next.trim_start().starts_with('|')) {
        let number = group[0].split_once(" | ").unwrap_or_default().0;
        if number.trim().parse::<u32>().is_ok()
            && group.iter().any(|line| display_width(line) > width)
        {
            page += &fold(group, number.len() + 3, width);
        } else {
            page += &(group.join("\n") + "\n");
        }
    }
    page
}

/// Folds a line of code and the lines that mark it. `margin` is the width of what precedes the code.
fn fold(group: &[&str], margin: usize, width: usize) -> String {
    let room = width.saturating_sub(margin).max(10);
    let mut page = String::new();
    for fold in 0..=display_width(&group.concat()) / room {
        for (index, line) in group.iter().enumerate() {
            let (gutter, rest) = line.split_at_checked(margin).unwrap_or_default();
            let label = if index == 0 { "" } else { rest.trim_start_matches(MARKS) };
            let drawing = Word::from(&rest[..rest.len() - label.len()]);
            let piece = drawing.break_apart(room).nth(fold).map_or("", |piece| piece.word);
            let column = rest.len() - label.len();
            let label = if column / room == fold { label } else { "" };
            let mut row = format!("{piece:0$}{label}", column % room);
            if display_width(row.trim_end()) > room {
                // The label goes below its marks, as far to the right as it can.
                let indent = " ".repeat(room.saturating_sub(label.len()));
                row =
                    format!("{piece}\n{}", textwrap::indent(&textwrap::fill(label, room), &indent));
            }
            for part in row.lines().filter(|part| !part.trim().is_empty()) {
                page += &format!("{gutter}{}\n", part.trim_end());
            }
        }
    }
    page
}
