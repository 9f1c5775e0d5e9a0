//! How the learner's answers relate to the right ones.
//!
//! A relation is a way to repair an answer. It holds if the repaired answers pass.

use crate::boards::{grid_of, parse_grid};
use crate::ch1::Mark;
use crate::course::check::{Case, Param, Part, Response, split};
use crate::probe::{Record, Value};
use crate::record;

type Repair = Box<dyn Fn(&Value) -> Value>;

/// A relation that holds on every case, the right ones too.
pub fn always(part: &Part, cases: &[Case]) -> Option<Record> {
    if !cases.iter().all(Case::returned) {
        return None;
    }
    let first = cases[0].yours();
    if cases.len() > 3 && cases.iter().all(|case| case.yours() == first) && is_short(first) {
        return Some(record!(always_the_same { value: first.clone() }));
    }
    let relation = changes_nothing(part, cases).or_else(|| find(part, &Vec::from_iter(cases)))?;
    Some(record!(always { relation }))
}

/// A relation that holds on the wrong cases.
pub fn when_wrong(part: &Part, cases: &[Case]) -> Option<Record> {
    let wrong = Vec::from_iter(cases.iter().filter(|case| !case.right()));
    let (yours, all) =
        (wrong[0].yours(), |test: &dyn Fn(&Case) -> bool| wrong.iter().all(|case| test(case)));
    let lacks =
        |list: &Value, other: &Value| other.items().iter().any(|item| !list.items().contains(item));
    let lists =
        all(&|case| matches!((case.yours(), case.expected()), (Value::List(_), Value::List(_))));
    let is_chosen = |case: &Case| part.chooses && !case.yours().chosen_cell().is_empty();
    let relation = match yours {
        _ if !all(&Case::returned) => return None,
        Value::Bool(value) if all(&|case| case.yours() == yours) => {
            return Some(if *value { record!(true_too_often) } else { record!(false_too_often) });
        }
        _ if lists
            && all(&|case| {
                !lacks(case.expected(), case.yours()) && lacks(case.yours(), case.expected())
            }) =>
        {
            record!(lacks_items)
        }
        _ if lists
            && all(&|case| {
                !lacks(case.yours(), case.expected()) && lacks(case.expected(), case.yours())
            }) =>
        {
            record!(extra_items)
        }
        _ if all(&|case| is_chosen(case) && !is_free(case)) => record!(no_free_cell),
        _ if wrong.len() > 1 && all(&|case| case.yours() == yours) && is_short(yours) => {
            record!(is_value { value: yours.clone() })
        }
        _ if wrong.len() > 1 && !matches!(yours, Value::Bool(_)) => {
            find(part, &wrong).or_else(|| direction(&wrong))?
        }
        _ => return None,
    };
    Some(record!(when_wrong { relation }))
}

fn is_short(value: &Value) -> bool {
    !matches!(
        value,
        Value::Text(_) | Value::Grid(_) | Value::Matrix(_) | Value::Record(_) | Value::Dialogue(_)
    )
}

fn is_free(case: &Case) -> bool {
    let grid = case.grid();
    let (row, col) = match case.yours().chosen_cell()[..] {
        [number] if number > 0 => ((number - 1) / grid.cols(), (number - 1) % grid.cols()),
        [row, col] => (row, col),
        _ => return false,
    };
    row < grid.rows() && col < grid.cols() && grid[(row, col)].is_none()
}

/// For a function that is to change a board.
fn changes_nothing(part: &Part, cases: &[Case]) -> Option<Record> {
    let is_unchanged = |case: &Case| {
        let given = split(part.params, &case.args)
            .into_iter()
            .find(|(param, _)| matches!(param, Param::Board | Param::Grid));
        let given = given.and_then(|(_, text)| parse_grid(text).ok()).map(Value::Grid);
        given.as_ref() == Some(&case.yours()["board"])
            && case.yours()["result"] == case.expected()["result"]
    };
    cases.iter().all(is_unchanged).then(|| record!(changes_nothing))
}

/// Whether wrong numbers all lie on one side of the right ones.
fn direction(wrong: &[&Case]) -> Option<Record> {
    let side = |case: &&Case| Some(case.yours().number()?.cmp(&case.expected().number()?));
    let first =
        side(&wrong[0]).filter(|first| wrong.iter().all(|case| side(case) == Some(*first)))?;
    Some(if first.is_gt() { record!(too_large) } else { record!(too_small) })
}

fn find(part: &Part, cases: &[&Case]) -> Option<Record> {
    let sample = cases.iter().find(|case| !case.right())?;
    let passes = |case: &Case, repaired: Value| match part.rule {
        None => repaired == *case.expected(),
        Some(_) => part.judge(case.args.clone(), Response::bare(Ok(repaired))).right(),
    };
    let holds = |repair: &Repair| {
        [sample].into_iter().chain(cases).all(|case| passes(case, repair(case.yours())))
    };
    repairs(sample).into_iter().find(|(_, repair)| holds(repair)).map(|(relation, _)| relation)
}

/// The relations that are worth trying, given one wrong case.
fn repairs(sample: &Case) -> Vec<(Record, Repair)> {
    let mut all: Vec<(Record, Repair)> = Vec::new();
    let mut add = |relation, repair: fn(&Value) -> Option<Value>| {
        all.push((relation, Box::new(move |value| rewrite(value, &repair))));
    };
    add(record!(opposite), |value| {
        if let Value::Bool(truth) = value { Some((!truth).into()) } else { None }
    });
    add(record!(negated), |value| Some((-value.number()?).into()));
    add(record!(marks_swapped), |value| match value {
        Value::Mark(mark) => Some(mark.other().into()),
        Value::Grid(grid) => {
            Some(grid_of(grid.rows(), grid.cols(), |cell| grid[cell].map(Mark::other)).into())
        }
        _ => None,
    });
    add(record!(pair_swapped), |value| {
        if let Value::Tuple(items) = value { Some(Value::Tuple(reversed(items))) } else { None }
    });
    add(record!(reversed), |value| {
        if let Value::List(items) = value { Some(Value::List(reversed(items))) } else { None }
    });
    add(record!(out_of_order), |value| sorted(value, false));
    add(record!(repeats_items), |value| sorted(value, true));
    add(record!(transposed), |value| {
        let rows = value.rows();
        let column = |col| rows.iter().filter_map(|row| row.get(col).copied()).collect();
        Some(Value::Matrix((0..rows.first()?.len()).map(column).collect()))
    });
    add(record!(mirrored), |value| {
        value
            .rows()
            .first()
            .map(|_| Value::Matrix(value.rows().iter().map(|row| reversed(row)).collect()))
    });
    add(record!(upside_down), |value| {
        value.rows().first().map(|_| Value::Matrix(reversed(value.rows())))
    });
    add(record!(bits_too_high), |value| {
        if let Value::Bits(bits) = value { Some(Value::Bits(bits >> 1)) } else { None }
    });

    let offset = sample
        .yours()
        .numbers()
        .first()
        .zip(sample.expected().numbers().first())
        .map(|(yours, right)| yours - right);
    for by in [1, -1].into_iter().chain(offset.filter(|by| by.abs() > 1)) {
        let relation =
            Record::new(if by > 0 { "too_large_by" } else { "too_small_by" }).with("by", by.abs());
        let shift = move |value: &Value| match value {
            Value::Matrix(rows) => Some(Value::Matrix(
                rows.iter()
                    .map(|row| row.iter().map(|&number| (i128::from(number) - by) as u32).collect())
                    .collect(),
            )),
            _ => Some((value.number()? - by).into()),
        };
        all.push((relation.clone(), Box::new(move |value| rewrite(value, &shift))));
        for (index, name) in ["first_of_pair", "second_of_pair"].into_iter().enumerate() {
            let shift_one = move |value: &Value| {
                let Value::Tuple(mut items) = value.clone() else { return None };
                *items.get_mut(index)? = shift(items.get(index)?)?;
                Some(Value::Tuple(items))
            };
            all.push((
                Record::new(name).with("relation", relation.clone()),
                Box::new(move |value| rewrite(value, &shift_one)),
            ));
        }
    }
    all
}

/// `value`, with each outermost piece that `change` applies to changed. The counts of work that
/// stand beside a search's result are left alone.
fn rewrite(value: &Value, change: &dyn Fn(&Value) -> Option<Value>) -> Value {
    let each = |items: &[Value]| items.iter().map(|item| rewrite(item, change)).collect();
    change(value).unwrap_or_else(|| match value {
        Value::List(items) => Value::List(each(items)),
        Value::Tuple(items) => Value::Tuple(each(items)),
        Value::Variant(name, items) => Value::Variant(name.clone(), each(items)),
        Value::Record(Record { name, fields }) => {
            let field = |(name, value): &(String, Value)| match &**name {
                "visited" | "work" | "more" => (name.clone(), value.clone()),
                _ => (name.clone(), rewrite(value, change)),
            };
            Value::Record(Record { name: name.clone(), fields: fields.iter().map(field).collect() })
        }
        _ => value.clone(),
    })
}

fn reversed<T: Clone>(items: &[T]) -> Vec<T> {
    items.iter().rev().cloned().collect()
}

fn sorted(value: &Value, without_repeats: bool) -> Option<Value> {
    let Value::List(mut items) = value.clone() else { return None };
    items.sort_by_key(Value::numbers);
    if without_repeats {
        items.dedup();
    }
    Some(Value::List(items))
}
