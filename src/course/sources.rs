//! The std-only part of this package, carried inside the program as text.
//!
//! The runner compiles the chapters from it, and `init` writes it into a course folder. The
//! learner's files are never embedded: each edit would rebuild the program.

use super::STEPS;

/// The root of the library that an exercise is linked with.
pub const ROOT: &str = "\
//! The chapters of arraycade, and what checks the exercises. `arraycade init` rewrites this.

extern crate self as arraycade;

mod chapters;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod platform {
    pub mod process;
}
#[doc(hidden)]
pub mod probe;

pub use chapters::{ch1_tic_tac_toe as ch1, ch2_spiral as ch2};
pub use chapters::{ch3_any_board as ch3, ch4_search as ch4};
";

macro_rules! files {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../../", $path))),)*] };
}

/// The files that belong to no one step. A test sees that none is missing.
const SHARED: &[(&str, &str)] = files![
    "exercises/README.md",
    "src/chapters/ch1_tic_tac_toe/mod.rs",
    "src/chapters/ch1_tic_tac_toe/types.rs",
    "src/chapters/ch2_spiral/mod.rs",
    "src/chapters/ch2_spiral/types.rs",
    "src/chapters/ch3_any_board/dice.rs",
    "src/chapters/ch3_any_board/mod.rs",
    "src/chapters/ch3_any_board/types.rs",
    "src/chapters/ch4_search/mod.rs",
    "src/chapters/ch4_search/types.rs",
    "src/chapters/mod.rs",
    "src/course/answer.rs",
    "src/course/arguments.rs",
    "src/course/cache.rs",
    "src/course/case.rs",
    "src/course/check.rs",
    "src/course/checks/advice.rs",
    "src/course/checks/cases.rs",
    "src/course/checks/mod.rs",
    "src/course/compile.rs",
    "src/course/folder.rs",
    "src/course/harness.rs",
    "src/course/judge.rs",
    "src/course/learner.rs",
    "src/course/lesson.rs",
    "src/course/mod.rs",
    "src/course/picture.rs",
    "src/course/report.rs",
    "src/course/runner.rs",
    "src/course/sources.rs",
    "src/course/steps.rs",
    "src/notation.rs",
    "src/platform/process.rs",
    "src/probe/args.rs",
    "src/probe/counted.rs",
    "src/probe/dialogue.rs",
    "src/probe/memory.rs",
    "src/probe/mod.rs",
    "src/probe/panics.rs",
    "src/probe/serve.rs",
    "src/probe/wire.rs",
    "tests/exercises.rs",
];

/// Every file, as its path and its text.
pub fn all() -> Vec<(String, &'static str)> {
    let mut files: Vec<_> = SHARED.iter().map(|&(path, text)| (path.to_string(), text)).collect();
    for step in &STEPS {
        files.push((step.lesson_file(), step.lesson));
        files.push((step.model_file(), step.model));
        files.push((format!("src/course/checks/{}.rs", step.name), step.check));
    }
    files
}
