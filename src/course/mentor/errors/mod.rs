//! The idea behind the first compile error.

mod habits;
mod pattern;
mod rules;
mod types;

use super::diagnostic::Diagnostic;
use crate::course::judge::Source;
use crate::course::syllabus::Step;
use crate::probe::Record;
use crate::record;

pub struct Explanation {
    pub error: Diagnostic,
    /// How many more errors there are.
    pub others: usize,
    /// Its fields are the learner's own names.
    pub idea: Record,
    /// Whether the compiler's suggestions lead the right way.
    pub trusts_suggestions: bool,
    /// If the file is fine by itself, the index of the part whose probe cannot call it.
    pub part: Option<usize>,
}

impl Explanation {
    pub fn of(step: &Step, source: &Source, mut errors: Vec<Diagnostic>) -> Option<Explanation> {
        errors.retain(|error| error.is_error);
        // A probe may fail only because the file does.
        if errors.iter().any(|error| error.probe().is_none()) {
            errors.retain(|error| error.probe().is_none());
        }
        let error = errors.first()?.clone();
        let part = error.probe().filter(|&index| index < step.parts().len());
        let (idea, trusts_suggestions) = match part {
            Some(_) => (record!(wrong_signature), false),
            None => habits::find(source, &error).map(|habit| (habit, false)).unwrap_or_else(|| {
                let known =
                    rules::find(&error).or_else(|| Some((types::find(source, &error)?, true)));
                known.unwrap_or_else(|| (unknown(&error), true))
            }),
        };
        let code = error.spans.first().map_or("", |span| span.code.trim());
        let idea = idea.with("code", pattern::shorten(code));
        Some(Explanation { error, others: errors.len() - 1, idea, trusts_suggestions, part })
    }
}

fn unknown(error: &Diagnostic) -> Record {
    match error.code.strip_prefix('E') {
        Some(_) => record!(ask_rustc { number: error.code.as_str() }),
        None if error.code.is_empty() => record!(bad_syntax),
        None => record!(denied_lint),
    }
}
