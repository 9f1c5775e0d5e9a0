//! Step 0.20.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

const PARAMS: &[Param] = &[Param::Number("first", 4), Param::Number("second", 6)];

pub fn parts() -> Vec<Part> {
    let same_row = probe!(|args| {
        let same: Result<bool, PlaceError> =
            exercise::same_row(args.number(0..=usize::MAX)?, args.number(0..=usize::MAX)?);
        Ok(same.map_err(Value::variant).into())
    });
    vec![
        Part::new("same_row", PARAMS, || pairs(0..=12), same_row)
            .mistake("loses_the_error", |case| case.right() || case.expected().is("Err"))
            .mistake("compares_columns", |case| compares(case, |cell| (cell - 1) % 3))
            .mistake("divides_the_number", |case| compares(case, |cell| cell / 3))
            .mistake("compares_cells", |case| compares(case, |cell| cell))
            .mistake("error_for_other_rows", |case| {
                case.right()
                    || (case.yours().is("Err") && case.expected().items() == [Value::Bool(false)])
            }),
    ]
}

/// Whether the learner's answer for two cells is that they have the same `key`.
fn compares(case: &Case, key: fn(usize) -> usize) -> bool {
    case.expected().is("Err")
        || case.yours().items() == [Value::Bool(key(case.number(0)) == key(case.number(1)))]
}
