//! A trace of the learner's code as plain text: its events, and what is said at its end.

use super::fields::shown_variables;
use super::value::{assignment, fit, one_line};
use crate::course::check::Crash;
use crate::course::judge::Source;
use crate::course::trace::{MAX_EVENTS, Trace, TraceEvent};
use crate::message::{Message, keys, list};
use crate::probe::Value;
use crate::text::style::Style;

/// The most columns of `name = value`.
const VALUE_WIDTH: usize = 100;
const MAX_INDENT: usize = 12;

/// A trace, and what goes with it.
pub struct TraceReport {
    pub title: Message,
    pub source: Source,
    pub trace: Trace,
    /// How the code ends when it is not traced.
    pub plain: Result<Value, Crash>,
    /// The last words, such as the learner's answer beside the right one.
    pub outcome: String,
}

impl TraceReport {
    /// Each line that ran, with what changed under it.
    pub fn listing(&self) -> String {
        let mut text = format!("{}\n\n", self.title);
        let mut file = 0;
        let mut printed = 0;
        for event in &self.trace.events {
            if std::mem::replace(&mut file, event.file) != file {
                text += &format!("{}:\n", self.source.files[file].path);
            }
            let changed =
                shown_variables(event).into_iter().filter(|variable| variable.is_changed());
            let mut facts: Vec<String> = changed.map(|it| assignment(&it, VALUE_WIDTH)).collect();
            let output = self.trace.run.printed.get(printed..event.printed).unwrap_or_default();
            for line in output.lines() {
                facts.push(
                    message!(trace_printed { line: fit(line, VALUE_WIDTH).trim_end() }).to_string(),
                );
            }
            printed = event.printed;
            facts.extend(remarks(event));
            text += &self.entry(event, (event.depth - 1).min(MAX_INDENT), &facts);
        }
        text
    }

    fn entry(&self, event: &TraceEvent, indent: usize, facts: &[String]) -> String {
        let bars = "│ ".repeat(indent);
        let lines = (1..).zip(self.source.files[event.file].text.lines());
        let mut text = String::new();
        let mut margin = None;
        for (number, line) in lines.take(event.last_line).skip(event.line - 1) {
            let margin = margin.get_or_insert(&line[..line.len() - line.trim_start().len()]);
            let code = fit(line.strip_prefix(*margin).unwrap_or(line), 2 * VALUE_WIDTH);
            text += &format!("{number:>4}  {bars}{}\n", code.trim_end());
        }
        for fact in facts {
            text += &format!("      {bars}    {fact}\n");
        }
        text
    }

    /// What follows the last event.
    pub fn ending(&self, style: Style) -> String {
        let Trace { events, run, untraced, has_other_threads, .. } = &self.trace;
        let mut text = String::new();
        if let Some(last) = events.last()
            && run.result.as_ref().is_some_and(Result::is_err)
        {
            let width = style.width() - 10;
            let values: Vec<_> =
                shown_variables(last).iter().map(|it| assignment(it, width)).collect();
            text = style.prose(message!(trace_stopped)) + &self.entry(last, 0, &values) + "\n";
        }
        let names = list(untraced.iter().map(|name| format!("`{name}`")), keys::list_and);
        for (applies, note) in [
            (run.result.is_none(), message!(trace_cut { events: events.len().min(MAX_EVENTS) })),
            (run.result.is_none(), self.repetition()),
            (events.is_empty(), message!(trace_no_events)),
            (!untraced.is_empty(), message!(trace_untraced { names })),
            (*has_other_threads, message!(trace_threads)),
            (self.trace.differs, message!(trace_differs)),
        ] {
            if applies {
                text += &(style.prose(note) + "\n");
            }
        }
        text + &self.outcome
    }

    /// Names the lines that ran in the second half of a trace that was cut.
    fn repetition(&self) -> Message {
        let events = &self.trace.events;
        let late = &events[events.len() / 2..];
        let mut lines = Vec::new();
        for (number, file) in self.source.files.iter().enumerate() {
            for line in 1..=file.text.lines().count() {
                if late.iter().filter(|it| it.file == number && it.line == line).count() > 1 {
                    lines.push(if number == 0 {
                        line.to_string()
                    } else {
                        format!("{}:{line}", file.path)
                    });
                }
            }
        }
        let count = lines.len();
        let lines = list(lines, keys::list_comma);
        match self.plain {
            Ok(_) | Err(Crash::Panic { .. } | Crash::Exit(_)) => {
                message!(trace_long { count, lines })
            }
            Err(_) => message!(trace_endless { count, lines }),
        }
    }
}

/// What an event has done, other than to change variables and to print.
pub fn remarks(event: &TraceEvent) -> Vec<String> {
    let mut remarks = Vec::new();
    remarks.extend(event.condition.map(|holds| message!(trace_condition { holds })));
    let hiding = event.variables.iter().filter(|it| it.shadows && it.before.is_none());
    remarks.extend(hiding.map(|it| message!(trace_shadows { name: it.name })));
    let value = event.result.as_ref().map(one_line);
    let value = value.map(|value| fit(&value, VALUE_WIDTH).trim_end().to_string());
    remarks.extend(match (&event.function, value) {
        (None, Some(value)) if value == "()" => None,
        (None, Some(value)) => Some(message!(trace_closure_returns { value })),
        (Some(function), Some(value)) => Some(message!(trace_function_returns { function, value })),
        (_, None) => event.returns_early.then(|| message!(trace_returns_early)),
    });
    remarks.iter().map(ToString::to_string).collect()
}
