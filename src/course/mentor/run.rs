//! What a line-by-line run of the failing case shows. It is asked only if nothing else explains the
//! failure, because in most runs something is rightly skipped or left unused.

use crate::course::judge::Source;
use crate::course::rust::lexer::words;
use crate::course::trace::{Contents, Trace, TraceEvent, Variable};
use crate::message::{Message, keys, list};

/// With more lines than this left out, the run has only taken one branch of many.
const MAX_LINES_NOT_RUN: usize = 3;

pub fn clue(source: &Source, trace: &Trace) -> Option<Message> {
    let is_whole = matches!(trace.run.result, Some(Ok(_))) && trace.untraced.is_empty();
    if !is_whole || trace.differs || trace.has_other_threads || source.files.len() > 1 {
        return None;
    }
    let lines: Vec<usize> = trace.lines_not_run.iter().map(|&(_, line)| line).collect();
    lost_change(source.text(), &trace.events).or_else(|| {
        let count = lines.len();
        (1..=MAX_LINES_NOT_RUN)
            .contains(&count)
            .then(|| message!(clue_not_run { count, lines: list(lines, keys::list_comma) }))
    })
}

/// A variable that owns its value and is changed, and that no later line names but to change it.
fn lost_change(text: &str, events: &[TraceEvent]) -> Option<Message> {
    let lines: Vec<Vec<&str>> = text.lines().map(words).collect();
    let changes = |variable: &Variable| match (&variable.before, &variable.contents) {
        (Some(Contents::Value { .. }), Contents::Value { type_name, .. }) => {
            variable.is_changed() && !type_name.contains(['&', '{']) && !type_name.contains("Ref")
        }
        _ => false,
    };
    events.iter().enumerate().find_map(|(index, event)| {
        // A call such as `pop` may change its variable only to get a result.
        let only_changes = |event: &TraceEvent, name: &str| {
            let code = lines[event.line - 1..event.last_line].concat();
            code.first() == Some(&name) && code.last() == Some(&";")
        };
        let name = &*event
            .variables
            .iter()
            .find(|one| changes(one) && only_changes(event, &one.name))?
            .name;
        let is_read = |later: &TraceEvent| {
            lines[later.line - 1..later.last_line].concat().contains(&name)
                && !only_changes(later, name)
        };
        // Only the first change of a variable counts, so that the last round of a loop does not.
        let is_first = !events[..index].iter().any(|earlier| only_changes(earlier, name));
        (is_first && !events[index..].iter().any(is_read))
            .then(|| message!(clue_lost_change { name, line: event.line }))
    })
}
