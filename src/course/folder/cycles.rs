//! An answer may call the model of a later step, and that model may call the model of the answer's
//! own step. In a package the answer replaces that model, so the two would call each other for ever.

use super::package::{Answers, code_of};
use crate::course::rust::lexer::words;
use crate::course::rust::{ItemKind, items, uses_function};
use crate::course::syllabus::{STEPS, Step};

/// Whether the code of `step` may lead back to itself. It goes by names, and a file at a time.
pub fn is_in_cycle(step: &Step, answers: &Answers) -> bool {
    let mut reached = Vec::new();
    let mut callers = vec![step];
    while let Some(caller) = callers.pop() {
        let source = code_of(caller, answers);
        let code: Vec<&str> =
            source.files.iter().flat_map(|file| before_tests(&file.text)).collect();
        for other in STEPS.iter() {
            if !reached.contains(&other.id) && calls(&code, other) {
                reached.push(other.id);
                callers.push(other);
            }
        }
    }
    reached.contains(&step.id)
}

fn before_tests(text: &str) -> Vec<&str> {
    let mut words = words(text);
    let is_test = |three: &[&str]| matches!(three, ["[", "test", "]"] | ["cfg", "(", "test"]);
    words.truncate(words.windows(3).position(is_test).unwrap_or(words.len()));
    words
}

/// Whether `code` calls a function that the exercise of `step` asks for.
fn calls(code: &[&str], step: &Step) -> bool {
    let chapter = &step.chapter[..3];
    code.contains(&chapter)
        && items(&step.starter()).iter().any(|item| {
            item.kind == ItemKind::Function
                && item.is_pub
                && uses_function(code, chapter, &item.path())
        })
}
