//! What several checks of chapter 0 use.

use std::ops::RangeInclusive;

use crate::course::check::{CheckKind, ProgramInput, Ran};
use crate::course::syllabus::prelude::*;
use crate::probe::Probe;

pub const CELL: &[Param] = &[Param::Number("cell", 5)];
pub const NUMBER: &[Param] = &[Param::Number("number", 10)];
pub const SIDE: &[Param] = &[Param::Number("side", 3)];
pub const ROW_AND_COL: &[Param] = &[Param::Number("row", 2), Param::Number("col", 3)];

/// Every pair of numbers from `range`.
pub fn pairs(range: RangeInclusive<usize>) -> Vec<String> {
    let numbers = listed(range);
    combined(&numbers, " ", &numbers)
}

pub fn rows_and_cols() -> Vec<String> {
    pairs(1..=3)
}

/// The check of a program that has no input. `model` gives the text that it must print.
pub fn program(model: Probe) -> Part {
    let kind = CheckKind::Program { script: |_| Ok(ProgramInput::command(&[])), read: printed };
    Part::new("main", &[], || listed(&[""]), ProbeCode::unlinked(model)).by(kind)
}

/// A program's answer is what it printed.
pub fn printed(_: &ProgramInput, ran: &Ran) -> Value {
    ran.stdout.as_str().into()
}

pub fn prints(case: &Case, piece: &str) -> bool {
    case.yours().text().contains(piece)
}

pub fn prints_nothing(case: &Case) -> bool {
    case.says("")
}

/// Whether the letters and the digits are right, capitals aside.
pub fn differs_in_punctuation(case: &Case) -> bool {
    let bare = |value: &Value| value.text().to_lowercase().replace([' ', '.', ',', ':', '!'], "");
    bare(case.yours()) == bare(case.expected())
}
