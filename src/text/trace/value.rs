//! What a variable holds, on one line or as a picture. It all starts from the text of `{:?}`.

use textwrap::core::display_width;

use crate::course::trace::{Contents, Hidden, Variable};
use crate::message::Aligned;
use crate::text::style::{Style, Tone};

/// `text` with no control over the terminal, cut or padded to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let clean = text.replace('\t', "    ").replace(char::is_control, "\u{fffd}");
    let mut text: String = clean.chars().take(width + 1).collect();
    if display_width(&text) > width {
        while display_width(&text) >= width && text.pop().is_some() {}
        text.push('…');
    }
    let padding = " ".repeat(width.saturating_sub(display_width(&text)));
    text + &padding
}

/// `name = value`. If that is longer than `width`, the part that has changed is kept.
pub fn assignment(variable: &Variable, width: usize) -> String {
    let line = |contents| format!("{} = {}", variable.name, one_line(contents));
    let mut text: Vec<char> = line(&variable.contents).chars().collect();
    let before = variable.before.as_ref().filter(|_| variable.is_changed()).map(line);
    let same = before.map_or(0, |old| old.chars().zip(&text).take_while(|(a, b)| a == *b).count());
    if text.len() > width && same > width * 3 / 4 {
        text.splice(width / 3..(same - width / 4).min(text.len() - width / 2), ['…']);
    }
    fit(&String::from_iter(text), width).trim_end().to_string()
}

pub fn one_line(contents: &Contents) -> String {
    let hidden = match *contents {
        Contents::Hidden(hidden) => hidden,
        Contents::Value { ref type_name, ref text } => {
            let (signs, target) = references(type_name);
            return match target {
                _ if target.ends_with("{{closure}}") => {
                    format!("{signs}{}", message!(trace_a_closure))
                }
                _ if text.is_empty() => format!("{signs}<{}>", without_paths(target)),
                "str" => format!("{text} ({type_name})"),
                _ => format!("{signs}{}", with_boards(text)),
            };
        }
    };
    let reason = match hidden {
        Hidden::Moved { line, is_partial: false } => message!(trace_moved { line }),
        Hidden::Moved { line, is_partial: true } => message!(trace_partly_moved { line }),
        Hidden::Borrowed { line } => message!(trace_borrowed { line }),
        Hidden::NotSet => message!(trace_not_set),
        Hidden::BorrowEnded => message!(trace_borrow_ended),
        Hidden::Unknown => message!(trace_hidden),
    };
    reason.to_string()
}

/// Each `&` and `&mut` at the start of a type's name, and the rest.
fn references(type_name: &str) -> (&str, &str) {
    let mut target = type_name;
    while let Some(rest) = target.strip_prefix("&mut ").or(target.strip_prefix('&')) {
        target = rest;
    }
    type_name.split_at(type_name.len() - target.len())
}

/// `Vec<String>` for `alloc::vec::Vec<alloc::string::String>`.
fn without_paths(type_name: &str) -> String {
    let pieces = type_name.split_inclusive(['<', '(', '[', ' ', '&']);
    pieces.filter_map(|piece| piece.rsplit("::").next()).collect()
}

fn symbol(cell: &str) -> Option<&str> {
    match cell {
        "None" => Some("."),
        "Some(X)" | "Some(O)" => Some(&cell[5..6]),
        _ => None,
    }
}

/// `text` with each board and each grid in it written as in `XO./.X./...`.
pub fn with_boards(text: &str) -> String {
    let marks = |list: &str| list.split(", ").map(symbol).collect::<Option<String>>();
    let grid = |text: &'_ str| {
        let (rows, rest) = text.split_once(", cells: [[")?.1.split_once("]] }")?;
        Some(rows.split("], [").map(marks).collect::<Option<Vec<_>>>()?.join("/") + rest)
    };
    let board = |text: &'_ str| {
        let (list, rest) = text.split_once(']')?;
        let cells = marks(list).filter(|cells| cells.len() == 9)?;
        Some(format!("{}/{}/{}{rest}", &cells[..3], &cells[3..6], &cells[6..]))
    };
    shortened(&shortened(text, "Grid { cols: ", &grid), "[", &board)
}

/// Replaces each `start` and the text up to the next, if `shorten` makes something of that text.
fn shortened(text: &str, start: &str, shorten: &dyn Fn(&str) -> Option<String>) -> String {
    let mut pieces = text.split(start);
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |text, piece| text + &shorten(piece).unwrap_or(format!("{start}{piece}")))
}

/// The rows of a board, a grid or a matrix.
fn cells(contents: &Contents) -> Option<Vec<Vec<String>>> {
    let Contents::Value { text, .. } = contents else { return None };
    let short = with_boards(text);
    if short.contains('/') && short.chars().all(|symbol| "XO./".contains(symbol)) {
        return Some(short.split('/').map(|row| row.chars().map(String::from).collect()).collect());
    }
    let cell = |cell: &str| {
        let is_simple =
            !cell.contains(|symbol: char| "[({\"".contains(symbol) || symbol.is_control());
        symbol(cell).or(is_simple.then_some(cell)).map(String::from)
    };
    let rows = text.strip_prefix("[[")?.strip_suffix("]]")?.split("], [");
    rows.map(|row| row.split(", ").map(cell).collect()).collect()
}

/// A variable as a table. Its rows are of one width, and its changed cells are painted.
pub struct Picture {
    /// As in `board = &mut […]`.
    pub heading: String,
    pub rows: Vec<String>,
}

pub fn picture(style: Style, variable: &Variable) -> Option<Picture> {
    let Contents::Value { type_name, text } = &variable.contents else { return None };
    let table = cells(&variable.contents)?;
    let before = variable.before.as_ref().and_then(cells);
    let cols = table.iter().map(Vec::len).max()?;
    let width = table
        .iter()
        .flatten()
        .map(|cell| display_width(cell))
        .max()?
        .max((cols - 1).to_string().len());
    // A board is flat, so each row is labelled with its first index, and the columns are not.
    let is_flat = text.starts_with('[') && !text.starts_with("[[");
    let mut rows = Vec::new();
    if !is_flat {
        let labels: String = (0..cols).map(|col| format!(" {col:>width$}")).collect();
        rows.push(style.paint(format!("   {labels}"), Tone::Faint));
    }
    for (row, cells) in table.iter().enumerate() {
        let label = if is_flat { row * cols } else { row };
        let mut line = style.paint(format!("{label:>2}:"), Tone::Faint);
        for col in 0..cols {
            let cell = cells.get(col);
            let is_changed =
                before.as_ref().is_some_and(|old| old.get(row).and_then(|it| it.get(col)) != cell);
            let cell = format!(" {:>width$}", Aligned(cell.map_or("", String::as_str)));
            line += &if is_changed { style.paint(cell, Tone::Good) } else { cell };
        }
        rows.push(line);
    }
    Some(Picture { heading: format!("{} = {}[…]", variable.name, references(type_name).0), rows })
}
