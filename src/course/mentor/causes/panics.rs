//! What the standard library's commonest panics mean.

use crate::course::check::{Case, Crash};
use crate::course::judge::Source;
use crate::message::{Key, Message, keys};

const MEANINGS: [(&str, Key); 9] = [
    ("subtract with overflow", keys::panic_below_zero),
    ("negate with overflow", keys::panic_negates),
    ("shift left with overflow", keys::panic_shifts),
    ("with overflow", keys::panic_overflows),
    ("by zero", keys::panic_divides),
    ("divisor of zero", keys::panic_divides),
    ("on a `None` value", keys::panic_unwraps_none),
    ("on an `Err` value", keys::panic_unwraps_err),
    ("out of range for slice", keys::panic_slices),
];

pub fn explain(source: &Source, case: &Case) -> Option<Message> {
    if case.timed_out() && source.contains("stdin()") && !source.contains("fn main(") {
        return Some(message!(cause_reads_the_keyboard));
    }
    if case.timed_out() {
        return Some(message!(cause_hangs));
    }
    let Err(Crash::Panic { message, .. }) = &case.answer.result else { return None };
    let Some(numbers) = message.strip_prefix("index out of bounds: the len is ") else {
        let (_, meaning) = MEANINGS.iter().find(|(words, _)| message.contains(words))?;
        return Some(Message::new(*meaning, &[]));
    };
    let (length, index) = numbers.split_once(" but the index is ")?;
    let length: u64 = length.parse().ok()?;
    Some(match index.parse::<u64>().ok()? {
        _ if length == 0 => message!(panic_empty),
        index if index == length => message!(panic_one_past { index, last: length - 1 }),
        index if index > u64::MAX / 2 => message!(panic_wrapped_index),
        index => message!(panic_far_past { index, last: length - 1 }),
    })
}
