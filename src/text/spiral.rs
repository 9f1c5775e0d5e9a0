//! A spiral of any size as text, a row at a time.

use std::io::{self, Write};

use super::style::{Style, Tone};
use crate::ch2::{self, Spiral};

/// Up to this side the matrix is walked. Past it, rows come from the formula, one at a time.
const LONGEST_WALKED: usize = 100;

/// Writes `spiral`, or its corners if the window is too narrow. It ends early if `stop` says so.
pub fn write(
    out: &mut impl Write,
    style: Style,
    spiral: Spiral,
    stop: impl Fn() -> bool,
) -> io::Result<()> {
    let Spiral { rows, cols, clockwise } = spiral;
    let width = ch2::column_width((rows * cols) as u32);
    if let Some(window) = style.window.filter(|&window| cols * width > window) {
        return corners(out, style, spiral, width, window);
    }
    if rows.max(cols) <= LONGEST_WALKED {
        let matrix =
            if rows == cols && !clockwise { ch2::fill(rows) } else { ch2::rectangle(spiral) };
        let text = ch2::print(&matrix);
        return text
            .lines()
            .enumerate()
            .try_for_each(|(row, line)| write_row(out, style, spiral, row, line.as_bytes()));
    }
    let mut formatter = Formatter::new(cols, width);
    (0..rows).take_while(|_| !stop()).try_for_each(|row| {
        write_row(
            out,
            style,
            spiral,
            row,
            formatter.row(|col| ch2::formula(spiral, row, col) as u32),
        )
    })
}

fn ring(spiral: Spiral, row: usize, col: usize) -> Tone {
    Tone::Ring(row.min(col).min(spiral.rows - 1 - row).min(spiral.cols - 1 - col))
}

fn write_row(
    out: &mut impl Write,
    style: Style,
    spiral: Spiral,
    row: usize,
    line: &[u8],
) -> io::Result<()> {
    if style.color {
        for (col, cell) in line.chunks(line.len() / spiral.cols).enumerate() {
            write!(out, "{}", style.paint(&String::from_utf8_lossy(cell), ring(spiral, row, col)))?;
        }
    } else {
        out.write_all(line)?;
    }
    writeln!(out)
}

/// The four corners of a spiral that is wider than the window.
fn corners(
    out: &mut impl Write,
    style: Style,
    spiral: Spiral,
    width: usize,
    window: usize,
) -> io::Result<()> {
    // The indices at both ends of a side, with `None` for what is left out between them.
    let ends = |length: usize, each: usize| -> Vec<Option<usize>> {
        match length > 2 * each {
            true => {
                (0..each).map(Some).chain([None]).chain((length - each..length).map(Some)).collect()
            }
            false => (0..length).map(Some).collect(),
        }
    };
    let cols = ends(spiral.cols, ((window / width).saturating_sub(1) / 2).clamp(1, 6));
    for row in ends(spiral.rows, 4) {
        for &col in &cols {
            let text = match row.zip(col) {
                Some((row, col)) => style.paint(
                    &format!("{:>width$}", ch2::formula(spiral, row, col)),
                    ring(spiral, row, col),
                ),
                None => format!("{:>width$}", "…"),
            };
            write!(out, "{text}")?;
        }
        writeln!(out)?;
    }
    let Spiral { rows, cols, clockwise } = spiral;
    let way = if clockwise { " cw" } else { "" };
    writeln!(
        out,
        "Too wide for this window, so these are its corners. For the whole, in a shell:"
    )?;
    writeln!(out, "  arraycade spiral {rows}x{cols}{way} > spiral.txt")
}

/// Lays rows out as `ch2::print` does, but fast enough for a hundred million numbers.
///
/// A number is three groups of four digits, each looked up in a table. All twelve bytes are stored
/// at once, from right to left, so that the spaces which spill over are covered by the next number.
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
        let groups = [b' ', b'0']
            .into_iter()
            .flat_map(|pad| (0..10_000).map(move |number| group(number, pad)));
        Formatter { groups: groups.collect(), line: vec![0; Self::SPAN + cols * width], width }
    }

    fn row(&mut self, number_at: impl Fn(usize) -> u32) -> &[u8] {
        for col in (0..(self.line.len() - Self::SPAN) / self.width).rev() {
            let number = number_at(col) as usize;
            let (upper, low) = (number / 10_000, number % 10_000);
            let (high, middle) = (upper / 10_000, upper % 10_000);
            let group = |digits: usize, above: usize| {
                self.groups[digits + if above > 0 { 10_000 } else { 0 }]
            };
            let text = [group(high, 0), group(middle, high), group(low, upper)];
            self.line[(col + 1) * self.width..][..Self::SPAN].copy_from_slice(text.as_flattened());
        }
        &self.line[Self::SPAN..]
    }
}
