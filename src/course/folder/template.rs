//! The course's own files in a course folder: the lessons, the chapters, and a few lines for cargo.

use crate::course::syllabus::{STEPS, Step, embedded};
use crate::message::Language;

/// The layout of a course folder. A release that changes it must also migrate older folders.
pub const FORMAT: u32 = 3;

/// Each file's path and text. The manifest is last.
pub fn files(language: &Language) -> Vec<(&'static str, String)> {
    let manifest = include_str!("template/Cargo.toml.in")
        .replace("{bench}", &bench_targets())
        .replace("{rust-version}", env!("CARGO_PKG_RUST_VERSION"))
        .replace("{format}", &FORMAT.to_string());
    let fixed = [
        ("README.md", include_str!("template/README.md.in")),
        ("rustfmt.toml", include_str!("../../chapters/rustfmt.toml")),
        ("src/lib.rs", include_str!("template/lib.rs.in")),
        ("src/main.rs", include_str!("template/main.rs.in")),
        ("src/Cargo.toml", include_str!("template/chapters.toml.in")),
    ];
    let is_copied = |path: &str| path.starts_with("src/chapters/") || !path.starts_with("src/");
    let copied = embedded::FILES.iter().filter(|(path, _)| is_copied(path)).chain(&fixed);
    let copied = copied.map(|&(path, text)| {
        (path, if path.ends_with(".md") { language.page(text) } else { text.to_string() })
    });
    copied.chain([("Cargo.toml", manifest)]).collect()
}

/// The list in a manifest that makes an editor check each exercise.
pub fn bench_targets() -> String {
    let target =
        |step: &Step| format!("    {{ name = {:?}, path = {:?} }},\n", step.stem(), step.file());
    format!("bench = [\n{}]\n", STEPS.iter().map(target).collect::<String>())
}
