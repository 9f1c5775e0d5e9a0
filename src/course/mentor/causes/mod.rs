//! Why a function's answers are wrong. The step's own known mistakes come first. The modules here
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
mod evidence;
mod layout;
mod panics;
mod relations;

use super::remark::Remark;
use crate::course::check::Case;
use crate::course::judge::{Extent, Failure, Source};
use crate::course::syllabus::Step;
use crate::course::wording::Wording;
use crate::probe::Record;
use evidence::Evidence;

pub struct Causes {
    pub remarks: Vec<Remark>,
    /// Whether they only describe some wrong answers, and name no cause.
    pub is_pattern: bool,
}

/// A cause if the evidence shows one. Otherwise, what goes wrong and when.
pub fn of(step: &Step, source: &Source, failure: &Failure) -> Causes {
    let Failure { part, extent, shown, cases, .. } = failure;
    let part = &step.parts()[*part];
    let words = &Wording::of(step);
    let panic = panics::explain(source, shown);
    let seen = match extent {
        Extent::Defeat { cause, .. } => {
            let remarks = cause.iter().map(|cause| Remark::of(words, cause)).collect();
            return Causes { remarks, is_pattern: false };
        }
        Extent::TooSlow => [Some(message!(cause_too_slow)), None],
        Extent::InGame => [panic, None],
        Extent::Cases => {
            let wrong: &Vec<&Case> = &cases.iter().filter(|case| !case.right()).collect();
            let evidence = &Evidence { part, words, source, cases, wrong };
            if let Some(cause) = cause(evidence) {
                return Causes { remarks: vec![cause], is_pattern: false };
            }
            let what = panic
                .or_else(|| dialogue::first_difference(evidence))
                .or_else(|| relations::when_wrong(evidence))
                .or_else(|| layout::difference(evidence));
            [what, conditions::find(evidence)]
        }
    };
    let is_pattern = matches!(extent, Extent::Cases) && shown.returned() && part.is_call();
    Causes { remarks: seen.into_iter().flatten().map(Remark::from).collect(), is_pattern }
}

/// What fits every case, the right ones too.
fn cause(evidence @ &Evidence { part, words, cases, .. }: &Evidence) -> Option<Remark> {
    let known = || match part.mistakes.iter().find(|(_, fits)| cases.iter().all(fits)) {
        Some((name, _)) => Some(Record::new(name)),
        None => part.diagnosis?(cases),
    };
    dialogue::cause(evidence)
        .map(Remark::from)
        .or_else(|| Some(Remark::of(words, &known()?)))
        .or_else(|| {
            Some(relations::always(evidence).or_else(|| arguments::misread(evidence))?.into())
        })
}
