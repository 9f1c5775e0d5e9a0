//! Functions that ask questions: how they read their lines, and where they first go wrong.

use super::evidence::Evidence;
use crate::course::check::{Case, Param};
use crate::message::{Message, join};
use crate::probe::{Event, script_lines};

/// The arguments before the script, and a word for each of its lines.
fn script(case: &Case) -> Option<(String, Vec<&str>)> {
    let at = case.params.iter().position(|&param| param == Param::Script)?;
    let mut words = case.args.split(' ').take_while(|&word| word != "eof");
    Some((join(words.by_ref().take(at), " "), words.collect()))
}

pub fn cause(&Evidence { source, cases, wrong, .. }: &Evidence) -> Option<Message> {
    script(wrong[0])?;
    // Whether it acts as the model would, if each line of some kind were nonsense.
    let refuses = |is_refused: &dyn Fn(&str) -> bool| {
        cases.iter().all(|case| {
            let (start, words) = script(case).unwrap_or_default();
            let lines = script_lines(words.iter().copied());
            let garbled = words
                .iter()
                .zip(lines)
                .map(|(word, line)| if is_refused(&line) { "?" } else { word });
            case.answers(&format!("{start} {} eof", join(garbled, " ")))
        })
    };
    let has_spaces = |line: &str| line.trim() != line.trim_end_matches(['\r', '\n']);
    if wrong.iter().all(|case| case.answer.notes.iter().any(|note| note.name == "reused_buffer")) {
        Some(message!(cause_reused_buffer))
    } else if refuses(&|_| true) {
        Some(match source.contains("trim") {
            true => message!(cause_refuses_every_line),
            false => message!(cause_does_not_trim),
        })
    } else if refuses(&|line| line.contains('\r'))
        || refuses(&|line| line.contains('\r') || has_spaces(line))
    {
        Some(message!(cause_keeps_carriage_returns))
    } else {
        (refuses(&|line| line.starts_with(' ')) || refuses(&has_spaces))
            .then(|| message!(cause_keeps_spaces))
    }
}

/// The first event that differs, and the line of the input that should have led to it.
pub fn first_difference(&Evidence { part, words, wrong, .. }: &Evidence) -> Option<Message> {
    let (start, script) = script(wrong[0])?;
    let yours = wrong[0].yours().events();
    let right = wrong[0].expected().events();
    let at = yours.iter().zip(right).position(|(mine, due)| mine != due)?;
    let unread = |events: &[Event]| {
        events
            .iter()
            .find_map(|event| if let Event::Unread(count) = event { Some(*count) } else { None })
    };
    let name = |event: &Event| match event {
        Event::Says(phrase) => message!(dialogue_phrase { phrase }),
        Event::Returns(value) => message!(dialogue_result { value: words.show(value) }),
        _ => message!(dialogue_board),
    };
    let mut is_at_the_end = matches!(right[at], Event::Returns(_));
    let clause = match (&yours[at], &right[at]) {
        (Event::KeepsReading, _) => return Some(message!(cause_reads_past_the_end)),
        (Event::Leaves(_), _) => return Some(message!(cause_leaves_wrong_grid)),
        (Event::Unread(_), _) if unread(yours) < unread(right) => {
            return Some(message!(cause_reads_too_much));
        }
        (Event::Unread(_), _) => return Some(message!(cause_stops_reading)),
        (Event::Returns(_), _) if unread(yours) > unread(right) => {
            is_at_the_end = true;
            message!(dialogue_returns_early)
        }
        (Event::Returns(yours), Event::Returns(right)) => {
            message!(dialogue_returns_other { yours: words.show(yours), right: words.show(right) })
        }
        (_, due) if yours[at..] == right[at + 1..] => message!(dialogue_lacks { due: name(due) }),
        (mine, _) if yours[at + 1..] == right[at..] => message!(dialogue_adds { mine: name(mine) }),
        (Event::Prints(_), Event::Prints(_)) => message!(dialogue_other_board),
        (mine, due) => message!(dialogue_instead { mine: name(mine), due: name(due) }),
    };
    // The fewest lines on which the model gets as far as that event.
    let reaches = |&count: &usize| {
        let shorter = part.model(&format!("{start} {} eof", script[..count].join(" ")));
        shorter.is_ok_and(|model| model.events().starts_with(&right[..=at]))
    };
    Some(match (0..=script.len()).find(reaches) {
        Some(count @ 1..) if !is_at_the_end => {
            let line = &script_lines(script.into_iter())[count - 1];
            message!(cause_after_line { line: line.escape_debug(), clause })
        }
        _ => message!(cause_first_difference { clause }),
    })
}
