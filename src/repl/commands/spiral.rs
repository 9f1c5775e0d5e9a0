//! `spiral`.

use std::io::Write;

use crate::ch2::{self, Spiral};
use crate::course::thousands;

use crate::repl::progress::carry_on;
use crate::repl::screen::{Screen, Tone};
use crate::repl::session::{Session, Stop};
use crate::repl::words::Words;

const LONGEST_PRINTED: usize = 10_000;
const LONGEST_ASKED: usize = 1_000_000_000;
/// Up to this side the matrix is walked. Past it, rows come from the formula, one at a time.
const LONGEST_WALKED: usize = 100;

pub fn spiral(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let (rows, cols) = words.size().ok_or_else(|| words.missing("a size"))?;
    let mut clockwise = !words.take("ccw") && words.take("cw");
    let at = match words.take("at") {
        true => Some(
            words
                .number()
                .zip(words.number())
                .ok_or_else(|| words.missing("the row or the column"))?,
        ),
        false => None,
    };
    clockwise |= at.is_some() && words.take("cw");
    words.end()?;

    if rows.min(cols) == 0
        || rows.max(cols) > if at.is_some() { LONGEST_ASKED } else { LONGEST_PRINTED }
    {
        let [printed, asked] = [LONGEST_PRINTED, LONGEST_ASKED].map(|side| thousands(side as u64));
        return Err(Stop::Usage(format!(
            "a spiral's sides are 1 to {printed}, or up to {asked} with `at`"
        )));
    }
    let spiral = Spiral { rows, cols, clockwise };
    let screen = &mut session.screen;
    match at {
        None => print(screen, spiral),
        Some((row, col)) if (1..=rows).contains(&row) && (1..=cols).contains(&col) => {
            Ok(writeln!(screen, "{}", ch2::formula(spiral, row - 1, col - 1))?)
        }
        Some(_) => Err(format!(
            "that is outside the spiral; type a row from 1 to {rows} and a column from 1 to {cols}"
        )
        .into()),
    }
}

fn print(screen: &mut Screen, spiral: Spiral) -> Result<(), Stop> {
    let Spiral { rows, cols, clockwise } = spiral;
    let width = ch2::column_width((rows * cols) as u32);
    if let Some((_, window)) = screen.window().filter(|&(_, window)| cols * width > window) {
        return corners(screen, spiral, width, window);
    }
    if rows.max(cols) <= LONGEST_WALKED {
        let matrix =
            if rows == cols && !clockwise { ch2::fill(rows) } else { ch2::rectangle(spiral) };
        let text = ch2::print(&matrix);
        return text
            .lines()
            .enumerate()
            .try_for_each(|(row, line)| write_row(screen, spiral, row, line.as_bytes()));
    }
    let mut formatter = Formatter::new(cols, width);
    (0..rows).try_for_each(|row| {
        write_row(screen, spiral, row, formatter.row(|col| ch2::formula(spiral, row, col) as u32))
    })
}

fn ring(spiral: Spiral, row: usize, col: usize) -> Tone {
    Tone::Ring(row.min(col).min(spiral.rows - 1 - row).min(spiral.cols - 1 - col))
}

fn write_row(screen: &mut Screen, spiral: Spiral, row: usize, line: &[u8]) -> Result<(), Stop> {
    if screen.has_color() {
        for (col, cell) in line.chunks(line.len() / spiral.cols).enumerate() {
            write!(
                screen,
                "{}",
                screen.paint(&String::from_utf8_lossy(cell), ring(spiral, row, col))
            )?;
        }
    } else {
        screen.write_all(line)?;
    }
    writeln!(screen)?;
    carry_on()
}

/// The four corners of a spiral that is wider than the window.
fn corners(screen: &mut Screen, spiral: Spiral, width: usize, window: usize) -> Result<(), Stop> {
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
                Some((row, col)) => screen.paint(
                    &format!("{:>width$}", ch2::formula(spiral, row, col)),
                    ring(spiral, row, col),
                ),
                None => format!("{:>width$}", "…"),
            };
            write!(screen, "{text}")?;
        }
        writeln!(screen)?;
    }
    let Spiral { rows, cols, clockwise } = spiral;
    let way = if clockwise { " cw" } else { "" };
    writeln!(
        screen,
        "Too wide for this window, so these are its corners. For the whole, in a shell:"
    )?;
    Ok(writeln!(screen, "  arraycade spiral {rows}x{cols}{way} > spiral.txt")?)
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
