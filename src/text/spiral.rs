//! A spiral of any size as text, a row at a time.

use std::io::{self, Write};

use super::style::{Style, Tone};
use crate::ch2::{self, Spiral};

/// Up to this side the matrix is filled by the walk. Beyond it, each row comes from the formula.
const MAX_WALKED_SIDE: usize = 100;

/// Writes `spiral`, or its corners if the window is too narrow. It ends early if `stop` says so.
pub fn write(
    out: &mut dyn Write,
    style: Style,
    spiral: Spiral,
    stop: &dyn Fn() -> bool,
) -> io::Result<()> {
    let Spiral { rows, cols, clockwise } = spiral;
    let width = ch2::column_width((rows * cols) as u32);
    if let Some(window) = style.window.filter(|&window| cols * width > window) {
        return out.write_all(corners(style, spiral, width, window).as_bytes());
    }
    let mut write_row = |row, line: &[u8]| {
        if style.color {
            for (col, cell) in line.chunks(width).enumerate() {
                write!(
                    out,
                    "{}",
                    style.paint(String::from_utf8_lossy(cell), ring(spiral, row, col))
                )?;
            }
        } else {
            out.write_all(line)?;
        }
        writeln!(out)
    };
    if rows.max(cols) <= MAX_WALKED_SIDE {
        let matrix =
            if rows == cols && !clockwise { ch2::fill(rows) } else { ch2::rectangle(spiral) };
        return ch2::print(&matrix)
            .lines()
            .enumerate()
            .try_for_each(|(row, line)| write_row(row, line.as_bytes()));
    }
    let mut formatter = Formatter::new(cols, width);
    for row in (0..rows).take_while(|_| !stop()) {
        write_row(row, formatter.row(|col| ch2::formula(spiral, row, col) as u32))?;
    }
    Ok(())
}

fn ring(spiral: Spiral, row: usize, col: usize) -> Tone {
    Tone::Ring(row.min(col).min(spiral.rows - 1 - row).min(spiral.cols - 1 - col))
}

/// The four corners of a spiral that is wider than the window.
fn corners(style: Style, spiral: Spiral, width: usize, window: usize) -> String {
    // The indices at both ends of a side, with one `None` for all those between them.
    let ends = |length: usize, each| {
        let shown = |index| Some(index).filter(|_| index < each || index + each >= length);
        let mut indices: Vec<_> = (0..length).map(shown).collect();
        indices.dedup();
        indices
    };
    let Spiral { rows, cols, clockwise } = spiral;
    let mut text = String::new();
    for row in ends(rows, 4) {
        for col in ends(cols, ((window / width).saturating_sub(1) / 2).clamp(1, 6)) {
            text += &match row.zip(col) {
                Some((row, col)) => style.paint(
                    format!("{:>width$}", ch2::formula(spiral, row, col)),
                    ring(spiral, row, col),
                ),
                None => format!("{:>width$}", "…"),
            };
        }
        text.push('\n');
    }
    let way = if clockwise { " cw" } else { "" };
    format!(
        "{text}{}\n  arraycade spiral {rows}x{cols}{way} > spiral.txt\n",
        message!(spiral_corners)
    )
}

/// Lays rows out as `ch2::print` does, but fast enough for a hundred million numbers.
///
/// A number is three groups of four digits, each looked up in a table. All twelve bytes are stored
/// at once, from right to left, so that the next number covers any extra spaces.
struct Formatter {
    /// 0 to 9999 with leading spaces, and then again with leading zeros. Entry 0 is blank.
    groups: Vec<[u8; 4]>,
    line: Vec<u8>,
    width: usize,
}

impl Formatter {
    const SPAN: usize = 12;

    fn new(cols: usize, width: usize) -> Formatter {
        let group = |number: usize, pad: u8| {
            [1000, 100, 10, 1]
                .map(|unit| if number < unit { pad } else { b'0' + (number / unit % 10) as u8 })
        };
        let mut groups = Vec::new();
        for pad in [b' ', b'0'] {
            groups.extend((0..10_000).map(|number| group(number, pad)));
        }
        Formatter { groups, line: vec![0; Self::SPAN + cols * width], width }
    }

    fn row(&mut self, number_at: impl Fn(usize) -> u32) -> &[u8] {
        for col in (0..(self.line.len() - Self::SPAN) / self.width).rev() {
            let number = number_at(col) as usize;
            let group = |digits: usize| {
                self.groups[digits % 10_000 + if digits < 10_000 { 0 } else { 10_000 }]
            };
            let text = [group(number / 100_000_000), group(number / 10_000), group(number)];
            self.line[(col + 1) * self.width..][..Self::SPAN].copy_from_slice(text.as_flattened());
        }
        &self.line[Self::SPAN..]
    }
}
