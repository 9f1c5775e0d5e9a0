//! The idea behind the first compile error, and the edits that may remove it.

mod fixes;
mod habits;
mod rules;
mod types;

use super::diagnostic::Diagnostic;
use super::pattern::fill;
use super::remark::Remark;
use crate::course::judge::Source;
use crate::course::rust::lexer;
use crate::course::syllabus::Step;
use crate::message::keys;

pub struct Explanation {
    /// There is at least one, and the first is explained.
    pub errors: Vec<Diagnostic>,
    pub idea: Remark,
    /// If the file is fine by itself, the index of the part whose probe cannot call it.
    pub part: Option<usize>,
}

impl Explanation {
    pub fn of(step: &Step, source: &Source, log: &str) -> Option<Explanation> {
        let mut errors = Diagnostic::read_all(log, source);
        errors.retain(|error| error.is_error);
        // A probe may fail only because the file does.
        if errors.iter().any(|error| error.probe().is_none()) {
            errors.retain(|error| error.probe().is_none());
        }
        // A mistake in a macro is reported once for each call.
        let mut seen = Vec::new();
        errors.retain(|error| {
            seen.push((error.file.clone(), error.range.clone(), error.message.clone()));
            seen.split_last().is_some_and(|(last, earlier)| !earlier.contains(last))
        });
        let error = errors.first()?;
        let part = error.probe().filter(|&index| index < step.parts().len());
        // Patterns of code are looked for in the exercise's own file alone.
        let text = Some(source.text())
            .filter(|text| error.file == step.file() && text.get(error.range.clone()).is_some());
        let idea = match part {
            Some(part) => message!(report_signature { function: step.parts()[part].name }).into(),
            None => {
                text.and_then(|text| habits::find(text, error)).unwrap_or_else(|| idea(text, error))
            }
        };
        Some(Explanation { errors, idea, part })
    }
}

/// Our own edits come before the compiler's, so that they win a tie.
fn idea(text: Option<&str>, error: &Diagnostic) -> Remark {
    let unknown = match error.code.chars().next() {
        Some('E') => keys::idea_ask_rustc,
        Some(_) => keys::idea_denied_lint,
        None => keys::idea_bad_syntax,
    };
    let (mut key, mut holes) =
        rules::find(error).or_else(|| types::find(error)).unwrap_or((unknown, Vec::new()));
    if key == keys::idea_immutable
        && lexer::contains(text.unwrap_or_default(), &fill("{name}: &mut", &holes))
        && error.snippet.starts_with("&mut")
    {
        key = keys::idea_borrowed_twice;
    }
    holes.push(("code", format!("{:.40}", error.snippet)));
    holes.push(("number", error.code.clone()));
    let mut idea = Remark::with_holes(key.0, &holes);
    if let Some(text) = text {
        idea.candidates = [fixes::of(key, &holes, text, error), error.suggestions.clone()].concat();
    }
    idea
}
