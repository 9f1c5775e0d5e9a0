//! The course's own files in a course folder: the kit that `build.rs` lists, and what ties it together.

use crate::course::syllabus::{STEPS, Step, embedded};

/// The layout of a course folder. A release that changes it must also migrate older folders.
pub const FORMAT: u32 = 2;

/// Each file's path and text.
pub fn files() -> Vec<(&'static str, String)> {
    let manifest = include_str!("template/Cargo.toml.in")
        .replace("{bench}", &bench_targets())
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{rust-version}", env!("CARGO_PKG_RUST_VERSION"))
        .replace("{format}", &FORMAT.to_string());
    let fixed = [
        ("README.md", include_str!("template/README.md.in")),
        ("src/lib.rs", include_str!("template/lib.rs.in")),
        ("src/main.rs", include_str!("template/main.rs.in")),
        ("tests/exercises.rs", include_str!("template/exercises.rs.in")),
    ];
    let copied = embedded::FILES.iter().chain(&fixed).map(|&(path, text)| (path, text.to_string()));
    copied.chain([("Cargo.toml", manifest)]).collect()
}

/// The list in a manifest that makes an editor check each exercise.
pub fn bench_targets() -> String {
    let target =
        |step: &Step| format!("    {{ name = {:?}, path = {:?} }},\n", step.stem(), step.file());
    format!("bench = [\n{}]\n", String::from_iter(STEPS.iter().map(target)))
}
