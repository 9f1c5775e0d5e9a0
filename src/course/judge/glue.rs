//! The source of the child process, which joins an exercise to its step's probes.

use super::source::Source;
use crate::course::syllabus::Step;

/// The file that holds it. Probe `n`, counting from 0, is on line `n + 2`.
pub const GLUE: &str = "check.rs";
/// The variable that tells a child of several steps which one to serve.
pub const STEP: &str = "ARRAYCADE_STEP";

/// For an exercise that is a crate of its own, called `exercise`.
pub fn beside_crate(step: &Step) -> String {
    format!("fn main() {{ {} }}\n", serving(step))
}

pub fn with_module(step: &Step) -> String {
    format!("{} {}", module(step), beside_crate(step))
}

/// Each step has one line with its file's name in it, so every error names the file to blame.
pub fn with_modules(answers: &[(&Step, &Source)]) -> String {
    let arm = |(step, _): &(&Step, _)| {
        format!("{:?} => {{ {} {} }}\n", step.id, module(step), serving(step).replace('\n', " "))
    };
    let arms: String = answers.iter().map(arm).collect();
    format!("fn main() {{ match &*std::env::var({STEP:?}).unwrap() {{\n{arms}_ => {{}} }} }}\n")
}

/// The line that is added to a program or to tests. It links the library, whose allocator limits
/// memory. `with_bugs`, it also makes `arraycade` mean the copy in which bugs can be planted.
pub fn addition(with_bugs: bool) -> &'static str {
    if with_bugs {
        "extern crate arraycade as __real; extern crate self as arraycade; use __real::probe::planted::library::*;"
    } else {
        "extern crate arraycade as _;"
    }
}

fn module(step: &Step) -> String {
    format!("#[path = {:?}] mod exercise;", step.file())
}

fn serving(step: &Step) -> String {
    let mut text = format!(
        "use arraycade::probe::prelude::*; arraycade::probe::own_model::watch({:?}); \
         arraycade::probe::serve(&[\n",
        step.id
    );
    for part in step.parts() {
        text += &format!("{},\n", part.probe.source.replace('\n', " "));
    }
    text + "])"
}
