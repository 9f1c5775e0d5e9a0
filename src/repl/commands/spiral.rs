//! `spiral`.

use super::prelude::*;
use crate::ch2::{self, Spiral};
use crate::repl::progress::check_interrupt;
use crate::text;

const MAX_PRINTED_SIDE: usize = 10_000;
const MAX_SIDE: usize = 1_000_000_000;

pub fn spiral(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let (rows, cols) =
        args.size().ok_or_else(|| args.missing(keys::args_no_size, keys::args_not_size))?;
    let mut clockwise = !args.take("ccw") && args.take("cw");
    let mut at = None;
    if args.take("at") {
        at = args.number().zip(args.number());
        at.ok_or_else(|| args.missing(keys::args_no_row, keys::args_not_row))?;
    }
    clockwise |= at.is_some() && args.take("cw");
    args.end()?;

    let max = if at.is_some() { MAX_SIDE } else { MAX_PRINTED_SIDE };
    if rows.min(cols) == 0 || rows.max(cols) > max {
        let why = message!(spiral_bad_size { printed: MAX_PRINTED_SIDE, max: MAX_SIDE });
        return Err(CommandError::Usage(why));
    }
    let spiral = Spiral { rows, cols, clockwise };
    match at {
        None => {
            let style = session.screen.style();
            text::spiral::write(&mut session.screen, style, spiral, &|| {
                check_interrupt().is_err()
            })?;
            check_interrupt()
        }
        Some((row, col)) if (1..=rows).contains(&row) && (1..=cols).contains(&col) => {
            session.screen.println(ch2::formula(spiral, row - 1, col - 1))
        }
        Some(_) => Err(message!(spiral_outside { rows, cols }).into()),
    }
}
