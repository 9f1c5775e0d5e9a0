//! Why a function's answers are wrong. The step's own known mistakes come first. The other means
//! work in every step.
//!
//! | Module | Asks |
//! |---|---|
//! | `relations` | is the answer always the right one, changed in one way? |
//! | `arguments` | is it always the right one for other arguments? |
//! | `panics` | what does the panic mean? |
//! | `dialogue`, `layout` | where does a dialogue, a text or a matrix first go wrong? |
//! | `conditions` | what do the wrong cases have in common, that the right ones lack? |

mod arguments;
mod conditions;
mod dialogue;
mod layout;
mod panics;
mod relations;

use super::diagnostic::Diagnostic;
use super::lints;
use crate::course::check::{Case, Part};
use crate::course::judge::{Extent, Failure, Source};
use crate::course::syllabus::Step;
use crate::probe::Record;
use crate::record;

/// A cause if the evidence shows one, and otherwise what is seen and when. Then a warning, if one
/// looks like a clue.
pub fn of(step: &Step, source: &Source, failure: &Failure, warnings: &[Diagnostic]) -> Vec<Record> {
    let (part, shown) = (&step.parts()[failure.part], &failure.shown);
    if shown.panicked("not yet implemented") {
        return Vec::new();
    }
    let mut causes = match &failure.extent {
        Extent::Defeat { cause, .. } => Vec::from_iter(cause.clone()),
        Extent::TooSlow => vec![record!(too_slow)],
        Extent::InGame => Vec::from_iter(panics::explain(source, shown)),
        Extent::Cases => match cause(part, source, &failure.cases) {
            Some(cause) => vec![cause],
            None => {
                let seen = panics::explain(source, shown)
                    .or_else(|| dialogue::first_difference(part, shown))
                    .or_else(|| relations::when_wrong(part, &failure.cases))
                    .or_else(|| layout::difference(&failure.cases, shown));
                seen.into_iter().chain(conditions::find(part, &failure.cases)).collect()
            }
        },
    };
    causes.extend(lints::clue(source, part.name, warnings));
    causes
}

fn cause(part: &Part, source: &Source, cases: &[Case]) -> Option<Record> {
    let known = || {
        part.mistakes
            .iter()
            .find(|(_, fits)| cases.iter().all(fits))
            .map(|(name, _)| Record::new(name))
    };
    dialogue::cause(part, source, cases)
        .or_else(known)
        .or_else(|| part.diagnosis.and_then(|diagnose| diagnose(cases)))
        .or_else(|| relations::always(part, cases))
        .or_else(|| arguments::misread(part, cases))
}
