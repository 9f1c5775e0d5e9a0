//! The mistakes that several checks know.

use super::prelude::*;

/// Advice for every function that reads lines.
pub const READS_PAST_THE_END: &str = "You go on asking after the input has ended. `read_line` then \
    returns `Ok(0)`, every time: stop when you see it.";

/// Fits [`READS_PAST_THE_END`].
pub fn reads_past_the_end(case: &Case) -> bool {
    case.right() || case.yours() == ENDLESS
}

/// Advice for code that is right on square grids alone.
pub const SWAPPED: &str =
    "Rows and columns are swapped. Square grids hide that, and the others show it.";

/// Fits [`SWAPPED`], where the first argument is a grid.
pub fn is_right_on_squares(case: &Case) -> bool {
    case.right() || case.grid().rows() != case.grid().cols()
}

/// Advice for every function that writes to `output`.
pub const PRINTS_TO_THE_SCREEN: &str = "Your text went to the screen, where the check does not \
    look. Use `write!(output, ...)` and `writeln!(output, ...)` instead of `print!` and `println!`.";

/// Fits [`PRINTS_TO_THE_SCREEN`].
pub fn prints_to_the_screen(case: &Case) -> bool {
    let printed = case.answer.printed.to_lowercase();
    let was_printed = |event: &str| match event.strip_prefix("says ") {
        Some(phrase) => printed.contains(phrase.trim_matches('"')),
        None => event.starts_with("prints") && printed.contains(['│', '|']),
    };
    // Without what went to the screen, the rest must be right.
    let is_kept =
        |event: &&str| case.yours().lines().any(|yours| yours == *event) || !was_printed(event);
    case.expected().lines().filter(is_kept).eq(case.yours().lines())
}

/// Advice for every function whose output is searched for phrases.
pub const SAYS_TOO_MUCH: &str = "All is right but for an extra `says`. The check looks for that \
    phrase in all that you write, in capitals or not. Keep it out of prompts and other remarks.";

/// Fits [`SAYS_TOO_MUCH`].
pub fn says_too_much(case: &Case) -> bool {
    let mut due = case.expected().lines().peekable();
    let mut extra = case.yours().lines().filter(|event| due.next_if_eq(event).is_none());
    extra.all(|event| event.starts_with("says")) && due.next().is_none()
}

/// Advice for every function that plays a whole game.
pub const ANNOUNCES_EARLY: &str =
    "You announce the result before the last board. Write the board first.";

/// Fits [`ANNOUNCES_EARLY`].
pub fn announces_early(case: &Case) -> bool {
    let due: Vec<&str> = case.expected().lines().collect();
    let mut events = due.clone();
    for index in 1..due.len() {
        if due[index - 1].starts_with("prints") && due[index].starts_with("says") {
            events.swap(index - 1, index);
        }
    }
    case.right() || case.yours().lines().eq(events)
}

/// Fits a function that prints a picture instead of giving it back.
pub fn prints_its_picture(case: &Case) -> bool {
    case.answer.result.is_ok() && case.yours().trim().is_empty() && !case.answer.printed.is_empty()
}

/// Advice for a loop that reads moves.
pub const DOES_NOT_TRIM: &str = "You read every line, and accept none. Each still has its line \
    end: `trim` it before you parse or compare it.";

/// Fits [`DOES_NOT_TRIM`].
pub fn accepts_no_line(case: &Case) -> bool {
    case.yours() == "returns Ok(Ongoing)\nlines left unread: 0" && case.answer.printed.is_empty()
}

/// Advice for a search that works on a copy of the board, where the check cannot count it.
pub const LEAVES_THE_POSITION: &str = "You are right only under the usual scoring, and this game \
    is scored differently. Search through `position.after`, and take every score from \
    `position.final_score()`.";

/// Fits [`LEAVES_THE_POSITION`]. The scoring is the last argument.
pub fn leaves_the_position(case: &Case) -> bool {
    let usual = value(&case.board(), 0);
    case.right() || (!case.args.ends_with(" 0") && case.yours().starts_with(&format!("{usual} ")))
}
