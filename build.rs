//! Lists the files that the program carries as text, so that no such list is kept by hand.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

/// The kit: what `init` copies into a course folder, beside the lessons. It uses std alone, so that
/// `cargo test` works there with no registry.
const KIT: [&str; 12] = [
    "build.rs",
    "rustfmt.toml",
    "src/chapters/",
    "src/course/check/",
    "src/course/judge/",
    "src/course/syllabus/",
    "src/harness.rs",
    "src/notation.rs",
    "src/platform/files.rs",
    "src/platform/process/",
    "src/probe/",
    "src/text/report/",
];

fn main() {
    let mut paths = vec!["build.rs".to_string(), "rustfmt.toml".to_string()];
    walk("src", &["rs", "txt", "in"], &mut paths);
    walk("exercises", &["md"], &mut paths);
    paths.sort();

    println!("cargo::rerun-if-changed=src");
    let (mut table, mut build) = (String::new(), DefaultHasher::new());
    for path in paths {
        let Ok(text) = fs::read_to_string(&path) else { continue };
        // Watching all of `exercises/` would rebuild the program at each of the learner's edits.
        println!("cargo::rerun-if-changed={path}");
        (&path, &text).hash(&mut build);
        if path.ends_with(".md") || KIT.iter().any(|start| path.starts_with(start)) {
            table += &format!("({path:?}, {:?}),\n", text.replace("\r\n", "\n"));
        }
    }
    println!("cargo::rustc-env=ARRAYCADE_BUILD={:016x}", build.finish());
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("files.rs"), format!("&[\n{table}]\n")).expect("room to build");
}

/// Adds the files under `folder` that have one of these endings. In `exercises/`, those are the
/// course's own pages, and not a learner's notes.
fn walk(folder: &str, endings: &[&str], paths: &mut Vec<String>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_wanted = name.rsplit_once('.').is_some_and(|(_, ending)| endings.contains(&ending));
        let is_ours = folder.starts_with("src") || name.starts_with("ex") || name == "README.md";
        if entry.path().is_dir() {
            walk(&format!("{folder}/{name}"), endings, paths);
        } else if is_wanted && is_ours && !name.starts_with('.') {
            paths.push(format!("{folder}/{name}"));
        }
    }
}
