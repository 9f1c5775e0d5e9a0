//! How the learner's answers relate to the right ones.
//!
//! Each relation has a repair. The relation holds if the repaired answers pass.

use std::cmp::Ordering::{Greater, Less};

use super::evidence::Evidence;
use crate::boards::grid_of;
use crate::ch1::Mark;
use crate::ch3::free_cells;
use crate::course::check::{Case, Part};
use crate::message::{Key, Message, keys};
use crate::probe::{Value, sorted_by};

/// A relation that holds on every case, the right ones too.
pub fn always(&Evidence { part, words, cases, wrong, .. }: &Evidence) -> Option<Message> {
    let cases: Vec<&Case> = cases.iter().collect();
    if cases.len() > 3
        && let Some(value) = constant(&cases)
    {
        return Some(message!(cause_always_the_same { value: words.show(value) }));
    }
    let leaves_the_board = |case: &&Case| {
        case.yours()["board"] == case.grid().into()
            && case.yours()["result"] == case.expected()["result"]
    };
    let clause = match cases.iter().all(leaves_the_board) {
        true => message!(relation_changes_nothing),
        false => find(part, wrong[0], &cases)?,
    };
    Some(message!(cause_always { clause }))
}

/// A relation that holds on the wrong cases.
pub fn when_wrong(&Evidence { part, words, wrong, .. }: &Evidence) -> Option<Message> {
    let all = |holds: &dyn Fn(&Value, &Value) -> bool| {
        wrong.iter().all(|case| holds(case.yours(), case.expected()))
    };
    let is_part_of = |some: &Value, all: &Value| match (some, all) {
        (Value::List(some), Value::List(all)) => {
            some.iter().all(|item| all.contains(item))
                && all.iter().any(|item| !some.contains(item))
        }
        _ => false,
    };
    let side = |yours: &Value, right: &Value| Some(yours.number()?.cmp(&right.number()?));
    let clause = match constant(wrong) {
        Some(Value::Bool(true)) => return Some(message!(cause_true_too_often)),
        Some(Value::Bool(false)) => return Some(message!(cause_false_too_often)),
        _ if all(&is_part_of) => message!(relation_lacks_items),
        _ if all(&|yours, right| is_part_of(right, yours)) => message!(relation_extra_items),
        _ if part.chooses && wrong.iter().all(|case| names_no_free_cell(case)) => {
            message!(relation_no_free_cell)
        }
        _ if wrong.len() == 1 || matches!(wrong[0].yours(), Value::Bool(_)) => return None,
        Some(value) => message!(relation_is { value: words.show(value) }),
        None => match find(part, wrong[0], wrong) {
            Some(clause) => clause,
            None if all(&|yours, right| side(yours, right) == Some(Greater)) => {
                message!(relation_too_large)
            }
            None if all(&|yours, right| side(yours, right) == Some(Less)) => {
                message!(relation_too_small)
            }
            None => return None,
        },
    };
    Some(message!(cause_when_wrong { clause }))
}

/// The answer to all of `cases`, if it is always the same and fits into a sentence.
fn constant<'a>(cases: &[&'a Case]) -> Option<&'a Value> {
    use Value::*;
    let first = cases[0].yours();
    let is_long = matches!(first, Text(_) | Grid(_) | Matrix(_) | Record(_) | Dialogue(_));
    (!is_long && cases.iter().all(|case| case.returned() && case.yours() == first)).then_some(first)
}

fn names_no_free_cell(case: &Case) -> bool {
    let grid = case.grid();
    let cell = match case.yours().chosen_cell()[..] {
        [0] => return true,
        [number] => ((number - 1) / grid.cols(), (number - 1) % grid.cols()),
        [row, col] => (row, col),
        _ => return false,
    };
    !free_cells(&grid).contains(&cell)
}

/// The first relation that holds on all of `cases`. `sample` is a wrong one.
fn find(part: &Part, sample: &Case, cases: &[&Case]) -> Option<Message> {
    use keys::*;
    let holds = |relation, by: i128| {
        let passes = |case: &Case| {
            let mut value = case.yours().clone();
            repair(relation, by, &mut value);
            case.returned()
                && (value == *case.expected()
                    || part.rule.is_some() && part.accepts(case.args.clone(), value))
        };
        (passes(sample) && cases.iter().all(|case| passes(case)))
            .then(|| Message::new(relation, &[("by", &by.abs())]))
    };
    let plain = [
        relation_opposite,
        relation_negated,
        relation_marks_swapped,
        relation_pair_swapped,
        relation_reversed,
        relation_out_of_order,
        relation_repeats_items,
        relation_transposed,
        relation_mirrored,
        relation_upside_down,
        relation_bits_too_high,
    ];
    plain.into_iter().find_map(|relation| holds(relation, 0)).or_else(|| {
        let numbers = sample.yours().numbers().into_iter().zip(sample.expected().numbers());
        let by = numbers.map(|(yours, right)| yours - right).find(|&by| by != 0).unwrap_or(0);
        // Where several answers are right, the one that is shown may not be the nearest.
        [1, -1, by].into_iter().find_map(|by| {
            let whole = if by > 0 { relation_too_large_by } else { relation_too_small_by };
            holds(whole, by).or(holds(relation_first_off, by)).or(holds(relation_second_off, by))
        })
    })
}

/// Undoes a relation in each outermost piece of `value` that it applies to. Numbers that are out
/// are too large by `by`.
fn repair(relation: Key, by: i128, value: &mut Value) {
    match (relation, value) {
        (keys::relation_opposite, Value::Bool(truth)) => *truth = !*truth,
        (keys::relation_negated, Value::Number(number)) => *number = -*number,
        (keys::relation_marks_swapped, Value::Mark(mark)) => *mark = mark.other(),
        (keys::relation_marks_swapped, Value::Grid(grid)) => {
            *grid = grid_of(grid.rows(), grid.cols(), |cell| grid[cell].map(Mark::other));
        }
        (keys::relation_pair_swapped, Value::Tuple(items))
        | (keys::relation_reversed, Value::List(items)) => items.reverse(),
        (keys::relation_out_of_order | keys::relation_repeats_items, Value::List(items)) => {
            *items = sorted_by(std::mem::take(items), Value::numbers);
            if relation == keys::relation_repeats_items {
                items.dedup();
            }
        }
        (keys::relation_transposed, Value::Matrix(rows)) => {
            let column = |col| rows.iter().filter_map(|row| row.get(col).copied()).collect();
            *rows = (0..rows.first().map_or(0, Vec::len)).map(column).collect();
        }
        (keys::relation_mirrored, Value::Matrix(rows)) => {
            rows.iter_mut().for_each(|row| row.reverse())
        }
        (keys::relation_upside_down, Value::Matrix(rows)) => rows.reverse(),
        (keys::relation_bits_too_high, Value::Bits(bits)) => *bits >>= 1,
        (keys::relation_first_off | keys::relation_second_off, Value::Tuple(pair)) => {
            repair(relation, by, &mut pair[usize::from(relation == keys::relation_second_off)]);
        }
        (_, Value::Number(number)) => *number -= by,
        (_, Value::Matrix(rows)) => {
            rows.iter_mut().flatten().for_each(|number| *number = number.wrapping_sub(by as u32));
        }
        (_, Value::List(items) | Value::Tuple(items) | Value::Variant(_, items)) => {
            items.iter_mut().for_each(|item| repair(relation, by, item));
        }
        (_, Value::Record(record)) => {
            for (name, field) in &mut record.fields {
                // These count the work of a search, and are no part of its result.
                if !["visited", "work", "more"].contains(&name.as_str()) {
                    repair(relation, by, field);
                }
            }
        }
        _ => {}
    }
}
