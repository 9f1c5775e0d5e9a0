//! What is said about an exported package.

use crate::course::folder::{Export, Origin};
use crate::message::{Key, keys};

pub fn readme(export: &Export) -> String {
    let mut text = format!("{}\n", keys::export_readme);
    for (step, origin) in &export.origins {
        text += &format!("| {step} | {} |\n", whose(origin));
    }
    text
}

/// How many steps are the learner's, and a line for each step that may surprise them.
pub fn summary(export: &Export, folder: &str) -> String {
    let Export { origins, answers } = export;
    let mut text =
        message!(export_done { folder, own: answers.len(), steps: origins.len() }).to_string();
    for (step, origin) in origins {
        if !matches!(origin, Origin::NotStarted | Origin::Learner) {
            text += &format!("\n  {step}: {}", whose(origin));
        }
    }
    format!("{text}\n{}", keys::export_next)
}

fn whose(origin: &Origin) -> Key {
    match origin {
        Origin::Learner => keys::export_yours,
        Origin::LearnerWithFailingTest => keys::export_yours_with_failing_test,
        Origin::NotStarted => keys::export_not_started,
        Origin::Failing => keys::export_failing,
        Origin::DoesNotFit => keys::export_does_not_fit,
    }
}
