//! `spiral`.

use super::prelude::*;
use crate::ch2::{self, Spiral};
use crate::platform::signals::is_interrupted;
use crate::repl::progress::check_interrupt;
use crate::text;

const MAX_PRINTED_SIDE: usize = 10_000;
const MAX_SIDE: usize = 1_000_000_000;

pub fn spiral(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let clockwise = !args.switch("ccw") && args.switch("cw");
    let (rows, cols) =
        args.size().ok_or_else(|| args.missing(keys::args_no_size, keys::args_not_size))?;
    let mut at = None;
    if args.take("at") {
        at = args.number().zip(args.number());
        at.ok_or_else(|| args.missing(keys::args_no_row, keys::args_not_row))?;
    }
    args.end()?;

    let max = if at.is_some() { MAX_SIDE } else { MAX_PRINTED_SIDE };
    args.reject_if(
        rows.min(cols) == 0 || rows.max(cols) > max,
        message!(spiral_bad_size { printed: MAX_PRINTED_SIDE, max: MAX_SIDE }),
    )?;
    let spiral = Spiral { rows, cols, clockwise };
    match at {
        None => {
            let style = session.screen.style();
            text::spiral::write(&mut session.screen, style, spiral, &is_interrupted)?;
            check_interrupt()
        }
        Some((row, col)) if (1..=rows).contains(&row) && (1..=cols).contains(&col) => {
            session.screen.println(ch2::formula(spiral, row - 1, col - 1))
        }
        Some(_) => Err(message!(spiral_outside { rows, cols }).into()),
    }
}
