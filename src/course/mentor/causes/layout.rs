//! Where a text, a matrix or a value of several parts differs from the right one.

use std::cmp::Ordering;

use super::evidence::Evidence;
use crate::course::check::Case;
use crate::message::{Message, join, keys, list};
use crate::probe::Value;

pub fn difference(evidence: &Evidence) -> Option<Message> {
    let shown = evidence.wrong[0];
    let wrong: Vec<&Case> = evidence.wrong.iter().copied().filter(|case| case.returned()).collect();
    match (shown.yours(), shown.expected()) {
        // A fraction comes as text, with its decimals.
        (Value::Text(yours), Value::Text(right)) if right.parse::<f64>().is_err() => {
            in_all_texts(&wrong).or_else(|| Some(in_one_text(yours, right)))
        }
        (Value::Matrix(_), Value::Matrix(_)) => shape(shown).or_else(|| first_misplaced(shown)),
        (Value::Record(yours), Value::Record(right)) if yours.name == right.name => {
            let mut fields: Vec<&str> = right.fields.iter().map(|(name, _)| &**name).collect();
            fields.retain(|&name| {
                wrong.iter().any(|case| case.yours()[name] != case.expected()[name])
            });
            (1..right.fields.len()).contains(&fields.len()).then(|| {
                message!(cause_only_fields {
                    fields: list(fields.iter().map(|name| format!("`{name}`")), keys::list_and)
                })
            })
        }
        _ => None,
    }
}

/// A kind of white space without which all the texts are right.
fn in_all_texts(wrong: &[&Case]) -> Option<Message> {
    let amount = match wrong[0].yours().text().len().cmp(&wrong[0].expected().text().len()) {
        Ordering::Less => keys::layout_too_few,
        Ordering::Equal => keys::layout_misplaced,
        Ordering::Greater => keys::layout_too_many,
    };
    let only = |key, without: fn(&str) -> String| {
        let is_same =
            |case: &&Case| without(case.yours().text()) == without(case.expected().text());
        wrong.iter().all(is_same).then(|| Message::new(key, &[("amount", &amount)]))
    };
    only(keys::cause_last_line_end, |text| text.trim_end_matches('\n').into())
        .or(only(keys::cause_blank_lines, |text| {
            join(text.lines().filter(|line| !line.is_empty()), "\n")
        }))
        .or(only(keys::cause_line_ends, |text| text.replace(['\n', '\r'], "")))
        .or(only(keys::cause_trailing_spaces, |text| join(text.lines().map(str::trim_end), "\n")))
        .or(only(keys::cause_spaces, |text| text.replace(' ', "")))
}

fn in_one_text(yours: &str, right: &str) -> Message {
    for (line, (mine, due)) in
        (1..).zip(yours.split_inclusive('\n').zip(right.split_inclusive('\n')))
    {
        if mine != due {
            let same = mine.chars().zip(due.chars()).take_while(|(a, b)| a == b).count();
            let [yours, right] =
                [mine, due].map(|text| format!("{:?}", join(text.chars().skip(same).take(8), "")));
            return message!(cause_text_differs { line, column: same + 1, yours, right });
        }
    }
    message!(cause_line_count { yours: yours.lines().count(), right: right.lines().count() })
}

/// How the shape of a matrix is wrong, if it is.
fn shape(case: &Case) -> Option<Message> {
    let yours = case.yours().rows();
    let right = case.expected().rows();
    if yours.len() != right.len() {
        return Some(message!(cause_row_count { yours: yours.len(), right: right.len() }));
    }
    let row = (0..right.len()).find(|&row| yours[row].len() != right[row].len())?;
    Some(message!(cause_row_length { row, yours: yours[row].len(), right: right[row].len() }))
}

fn first_misplaced(case: &Case) -> Option<Message> {
    let numbers = case.expected().numbers().into_iter().zip(case.yours().numbers());
    let (number, _) = numbers.filter(|(due, mine)| due != mine).min()?;
    Some(message!(cause_first_misplaced { number }))
}
