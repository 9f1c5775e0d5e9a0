//! `spiral`.

use std::io::Write;

use super::prelude::*;
use crate::ch2::{self, Spiral};
use crate::repl::progress::check_interrupt;
use crate::text;
use crate::text::report::thousands;

const LONGEST_PRINTED: usize = 10_000;
const LONGEST_ASKED: usize = 1_000_000_000;

pub fn spiral(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (rows, cols) =
        args.size().ok_or_else(|| args.missing(keys::args_no_size, keys::args_not_size))?;
    let mut clockwise = !args.take("ccw") && args.take("cw");
    let at = match args.take("at") {
        true => Some(
            args.number()
                .zip(args.number())
                .ok_or_else(|| args.missing(keys::args_no_row, keys::args_not_row))?,
        ),
        false => None,
    };
    clockwise |= at.is_some() && args.take("cw");
    args.end()?;

    if rows.min(cols) == 0
        || rows.max(cols) > if at.is_some() { LONGEST_ASKED } else { LONGEST_PRINTED }
    {
        let [printed, asked] = [LONGEST_PRINTED, LONGEST_ASKED].map(|side| thousands(side as u64));
        return Err(CommandError::Usage(format!(
            "a spiral's sides are 1 to {printed}, or up to {asked} with `at`"
        )));
    }
    let spiral = Spiral { rows, cols, clockwise };
    let screen = &mut session.screen;
    match at {
        None => {
            let style = screen.style();
            text::spiral::write(screen, style, spiral, || check_interrupt().is_err())?;
            check_interrupt()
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
