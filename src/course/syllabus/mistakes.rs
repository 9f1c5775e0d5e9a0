//! Pieces of the mistakes that several checks know. Their words are in `shared.txt`.

use super::cases::value;
use crate::course::check::Case;
use crate::probe::prelude::*;

/// For code that is right on square grids alone. The first argument is a grid.
pub fn is_right_on_squares(case: &Case) -> bool {
    case.right() || case.grid().rows() != case.grid().cols()
}

/// For a function that prints a picture instead of giving it back.
pub fn prints_its_picture(case: &Case) -> bool {
    case.returned() && case.yours().text().trim().is_empty() && !case.answer.printed.is_empty()
}

/// Whether the learner's text is wrong, and `mend` makes it right.
pub fn is_mended_by(case: &Case, mend: fn(&str) -> String) -> bool {
    !case.right() && mend(case.yours().text()) == case.expected().text()
}

pub fn lacks_the_last_line_end(case: &Case) -> bool {
    is_mended_by(case, |text| format!("{text}\n"))
}

/// Whether a `moved` record has this error for its result.
pub fn refuses(moved: &Value, error: &str) -> bool {
    moved["result"].items().iter().any(|inside| inside.is(error))
}

pub fn writes_over_a_mark(case: &Case) -> bool {
    case.right() || (refuses(case.expected(), "Taken") && case.yours()["result"].is("Ok"))
}

pub fn reads_past_the_end(case: &Case) -> bool {
    case.right() || case.yours().events() == [Event::KeepsReading]
}

pub fn prints_to_the_screen(case: &Case) -> bool {
    let printed = case.answer.printed.to_lowercase();
    let was_printed = |event: &Event| match event {
        Event::Says(phrase) => printed.contains(phrase),
        Event::Prints(_) => printed.contains(['│', '|']),
        _ => false,
    };
    // Without what went to the screen, the rest must be right.
    let yours = case.yours().events();
    let is_kept = |event: &&Event| yours.contains(event) || !was_printed(event);
    case.expected().events().iter().filter(is_kept).eq(yours)
}

pub fn says_too_much(case: &Case) -> bool {
    let mut due = case.expected().events().iter().peekable();
    let mut extra = case.yours().events().iter().filter(|event| due.next_if_eq(event).is_none());
    extra.all(|event| matches!(event, Event::Says(_))) && due.next().is_none()
}

pub fn announces_early(case: &Case) -> bool {
    let due = case.expected().events();
    let mut events = due.to_vec();
    for index in 1..due.len() {
        if let [Event::Prints(_), Event::Says(_)] = due[index - 1..=index] {
            events.swap(index - 1, index);
        }
    }
    case.right() || case.yours().events() == events
}

pub fn times_said(dialogue: &Value, phrase: &str) -> usize {
    dialogue.events().iter().filter(|&event| *event == Event::Says(phrase.into())).count()
}

/// Whether the dialogue is right, once the phrases `one` and `other` count as the same.
pub fn differs_only_by(case: &Case, one: &str, other: &str) -> bool {
    let merge = |event: &Event| match event {
        Event::Says(phrase) if phrase == one => Event::Says(other.into()),
        _ => event.clone(),
    };
    case.yours().events().iter().map(merge).eq(case.expected().events().iter().map(merge))
}

/// For a search that works on a copy of the board, where the check cannot count it. The scoring
/// is the last argument.
pub fn leaves_the_position(case: &Case) -> bool {
    let usual = value(&case.board(), 0);
    case.right() || (!case.args.ends_with(" 0") && case.yours()["value"] == usual.into())
}

/// For a test for three in a row: the lines that it misses, and the other cells that it takes for one.
pub fn wrong_lines(cases: &[Case]) -> Option<Record> {
    let marks = Vec::from_iter(cases.iter().map(|case| ch4::bits(&case.board(), case.mark())));
    let answers = || marks.iter().zip(cases.iter().map(|case| case.says(true)));
    let is_taken_for_a_line =
        |&three: &u16| answers().all(|(bits, says)| says || bits & three != three);
    let threes = || (0..512_u16).filter(|bits| bits.count_ones() == 3);
    let known = Vec::from_iter(threes().filter(is_taken_for_a_line));
    let has_known = |bits: u16| known.iter().any(|three| three & !bits == 0);
    if !cases.iter().all(Case::returned) || answers().any(|(&bits, says)| says != has_known(bits)) {
        return None;
    }
    let line = |three: u16| {
        record!(line {
            cells: Vec::from_iter((1..=9_usize).filter(|cell| three >> (cell - 1) & 1 == 1))
        })
    };
    let is_line = |three: &u16| ch4::has_line(*three);
    let missed =
        Vec::from_iter(threes().filter(is_line).filter(|three| !known.contains(three)).map(line));
    let extra = Vec::from_iter(known.iter().copied().filter(|three| !is_line(three)).map(line));
    match (missed.len(), &extra[..]) {
        (7, []) => Some(record!(finds_one_line { line: line(known[0]) })),
        (1..7, []) => Some(record!(misses_lines { missed })),
        (0, [extra]) => Some(record!(false_line { extra: extra.clone() })),
        (1..3, [extra]) => Some(record!(wrong_line { missed, extra: extra.clone() })),
        _ => None,
    }
}
