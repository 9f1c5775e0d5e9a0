//! What the standard library's commonest panics mean.

use crate::course::check::{Case, Crash};
use crate::course::judge::Source;
use crate::probe::Record;
use crate::record;

const MEANINGS: [(&str, &str); 9] = [
    ("subtract with overflow", "panic_below_zero"),
    ("negate with overflow", "panic_negates"),
    ("shift left with overflow", "panic_shifts"),
    ("with overflow", "panic_overflows"),
    ("by zero", "panic_divides"),
    ("divisor of zero", "panic_divides"),
    ("on a `None` value", "panic_unwraps_none"),
    ("on an `Err` value", "panic_unwraps_err"),
    ("out of range for slice", "panic_slices"),
];

pub fn explain(source: &Source, case: &Case) -> Option<Record> {
    let message = match case.answer.result.as_ref().err()? {
        Crash::Panic { message, .. } => message,
        Crash::Timeout { .. } if source.contains("stdin()") && !source.contains("fn main(") => {
            return Some(record!(reads_the_keyboard));
        }
        _ => return None,
    };
    if let Some(numbers) = message.strip_prefix("index out of bounds: the len is ") {
        let (length, index) = numbers.split_once(" but the index is ")?;
        let (length, index) = (length.parse::<u64>().ok()?, index.parse::<u64>().ok()?);
        return Some(match index {
            _ if length == 0 => record!(panic_empty),
            _ if index == length => record!(panic_one_past { length, last: length - 1 }),
            _ if index > u64::MAX / 2 => record!(panic_wrapped_index),
            _ => record!(panic_far_past { index, last: length - 1 }),
        });
    }
    MEANINGS.iter().find(|(words, _)| message.contains(words)).map(|(_, name)| Record::new(name))
}
