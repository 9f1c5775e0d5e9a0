//! Functions that ask questions: how they read their lines, and where they first go wrong.

use crate::course::check::{Case, Param, Part, Predicate, split};
use crate::course::judge::Source;
use crate::probe::{Args, Event, Record, script_lines};
use crate::record;

/// The arguments before the script, and the script's words.
fn script<'a>(part: &Part, case: &'a Case) -> Option<(&'a str, Vec<&'a str>)> {
    let (_, text) =
        split(part.params, &case.args).pop().filter(|(param, _)| *param == Param::Script)?;
    Some((
        &case.args[..case.args.len() - text.len()],
        text.split(' ').take_while(|&word| word != "eof").collect(),
    ))
}

pub fn cause(part: &Part, source: &Source, cases: &[Case]) -> Option<Record> {
    script(part, &cases[0])?;
    let mut wrong = cases.iter().filter(|case| !case.right());
    if wrong.all(|case| case.answer.notes.iter().any(|note| note.name == "reused_buffer")) {
        return Some(record!(reused_buffer));
    }
    // Whether it acts as the model does when each line of some kind is nonsense.
    let refuses = |is_refused: fn(&str) -> bool| {
        cases.iter().all(|case| {
            let (start, words) = script(part, case).unwrap_or_default();
            let lines = script_lines(words.iter().copied());
            let garbled = words
                .iter()
                .zip(lines)
                .map(|(word, line)| if is_refused(&line) { "?" } else { word });
            case.answers(&format!("{start}{} eof", Vec::from_iter(garbled).join(" ")))
        })
    };
    let kinds: [Predicate<str>; 5] = [
        ("refuses_every_line", |_| true),
        ("keeps_carriage_returns", |line| line.contains('\r')),
        ("keeps_carriage_returns", |line| {
            line.contains('\r') || line.starts_with(' ') || line.contains(" \n")
        }),
        ("keeps_spaces", |line| line.starts_with(' ')),
        ("keeps_spaces", |line| {
            line.starts_with(' ') || line.trim_end_matches(['\r', '\n']).ends_with(' ')
        }),
    ];
    match kinds.into_iter().find(|(_, is_refused)| refuses(*is_refused))? {
        ("refuses_every_line", _) if !source.contains("trim") => Some(record!(does_not_trim)),
        (name, _) => Some(Record::new(name)),
    }
}

/// The first event that differs, and the line of the input that should have led to it.
pub fn first_difference(part: &Part, case: &Case) -> Option<Record> {
    let (start, words) = script(part, case)?;
    let (yours, right) = (case.yours().events(), case.expected().events());
    let at = yours.iter().zip(right).position(|(mine, theirs)| mine != theirs)?;
    let difference = match (&yours[at], &right[at]) {
        (Event::KeepsReading, _) => return Some(record!(reads_past_the_end)),
        (Event::Unread(mine), Event::Unread(theirs)) if mine < theirs => {
            return Some(record!(reads_too_much));
        }
        (Event::Unread(_), _) => return Some(record!(stops_reading)),
        (Event::Leaves(_), _) => return Some(record!(leaves_wrong_grid)),
        (Event::Returns(_), _) if matches!((&yours[at + 1..], &right[right.len() - yours[at + 1..].len()..]), ([Event::Unread(mine), ..], [Event::Unread(theirs), ..]) if mine > theirs) =>
        {
            record!(returns_early)
        }
        (Event::Returns(yours), Event::Returns(right)) => {
            record!(returns_other { yours: yours.clone(), right: right.clone() })
        }
        (_, due) if yours[at..] == right[at + 1..] => record!(leaves_out { due: event(due) }),
        (mine, _) if yours[at + 1..] == right[at..] => record!(adds { mine: event(mine) }),
        (Event::Prints(_), Event::Prints(_)) => record!(prints_other_board),
        (mine, due) => record!(instead { mine: event(mine), due: event(due) }),
    };
    // The fewest lines on which the model gets as far as that event.
    let reaches = |count: &usize| {
        let shorter =
            (case.model)(&mut Args::new(&format!("{start}{} eof", words[..*count].join(" "))));
        shorter.is_ok_and(|model| model.events().get(..=at) == right.get(..=at))
    };
    let is_at_the_end =
        matches!(right[at], Event::Returns(_)) || difference.name == "returns_early";
    Some(match (0..=words.len()).find(reaches).filter(|&count| count > 0 && !is_at_the_end) {
        Some(count) => record!(after_line {
            line: script_lines(words.into_iter()).swap_remove(count - 1),
            difference
        }),
        None => record!(first_difference { difference }),
    })
}

fn event(event: &Event) -> Record {
    match event {
        Event::Says(phrase) => record!(event_says { phrase: &**phrase }),
        Event::Returns(value) => record!(event_returns { value: value.clone() }),
        _ => record!(event_prints),
    }
}
