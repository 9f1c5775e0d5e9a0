//! `spiral`.

use std::io::Write;

use crate::ch2::{self, Spiral};
use crate::repl::progress::carry_on;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text;
use crate::text::report::thousands;

const LONGEST_PRINTED: usize = 10_000;
const LONGEST_ASKED: usize = 1_000_000_000;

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
        None => {
            let style = screen.style();
            text::spiral::write(screen, style, spiral, || carry_on().is_err())?;
            carry_on()
        }
        Some((row, col)) if (1..=rows).contains(&row) && (1..=cols).contains(&col) => {
            Ok(writeln!(screen, "{}", ch2::formula(spiral, row - 1, col - 1))?)
        }
        Some(_) => Err(format!(
            "that is outside the spiral; type a row from 1 to {rows} and a column from 1 to {cols}"
        )
        .into()),
    }
}
