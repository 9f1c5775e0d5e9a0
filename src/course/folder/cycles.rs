//! An answer may call the model of a later step, which in turn calls the model of its own. In an
//! exported package, where the answer takes that model's place, the two would call each other for ever.

use std::collections::BTreeSet;

use super::package::Answers;
use crate::course::judge::{Source, outline};
use crate::course::rust::lexer::words;
use crate::course::syllabus::{STEPS, Step};

/// Whether the code of `step` may lead back to itself. It goes by names, and a file at a time.
pub fn is_in_cycle(step: &Step, answers: &Answers) -> bool {
    let (mut seen, mut open) = (BTreeSet::new(), vec![step]);
    while let Some(caller) = open.pop() {
        let model = Source::new(caller, caller.model());
        let source = answers.get(caller.id).unwrap_or(&model);
        let code = Vec::from_iter(source.0.iter().flat_map(|(_, text)| before_tests(text)));
        open.extend(STEPS.iter().filter(|other| calls(&code, other) && seen.insert(other.id)));
    }
    seen.contains(step.id)
}

fn before_tests(text: &str) -> Vec<&str> {
    let mut words = words(text);
    let first = words
        .windows(3)
        .position(|three| matches!(three, ["[", "test", "]"] | ["cfg", "(", "test"]));
    words.truncate(first.unwrap_or(words.len()));
    words
}

/// Whether `code` calls a function that the exercise of `step` asks for.
fn calls(code: &[&str], step: &Step) -> bool {
    let chapter = &step.chapter[..3];
    let has = |piece: &[&str]| code.windows(piece.len()).any(|window| window == piece);
    let is_called = |name: &str| {
        let is_plain_call =
            |three: &[&str]| three[1..] == [name, "("] && ![".", ":"].contains(&three[0]);
        has(&[chapter, ":", ":", name])
            || has(&[name, "as"]) && has(&["fn", name])
            || code.windows(3).any(is_plain_call) && !has(&["fn", name])
    };
    let asked = || outline(&Source::new(step, &step.starter()));
    code.contains(&chapter)
        && asked().iter().any(|item| {
            item.kind == "fn" && item.is_pub && item.owner.is_none() && is_called(&item.name)
        })
}
