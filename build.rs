//! Embeds the files that the program carries as text, and lets the compiler check its messages.

#[path = "src/message/catalogue.rs"]
mod catalogue;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

/// What is embedded, beside the lessons: the library that an exercise is linked with, the files
/// of an exported game, and the words of the checks.
const EMBEDDED: [&str; 4] =
    ["src/boards/", "src/chapters/", "src/probe/", "src/course/folder/template/game/"];

fn main() {
    let mut paths = Vec::new();
    walk("src", &["rs", "txt", "in"], &mut paths);
    walk("exercises", &["md"], &mut paths);
    walk("translations", &["txt"], &mut paths);
    paths.sort();

    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=translations");
    let mut build_id = DefaultHasher::new();
    let mut files = String::new();
    let mut english = String::new();
    let mut translations = BTreeMap::<String, String>::new();
    for path in paths {
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        // Watching all of `exercises/` would rebuild the program at each of the learner's edits.
        println!("cargo::rerun-if-changed={path}");
        (&path, &text).hash(&mut build_id);
        if path.starts_with("src/message/en/") {
            english += &text;
        } else if let ["translations", code, _, ..] = path.split('/').collect::<Vec<_>>()[..] {
            *translations.entry(code.into()).or_default() += &format!("\n{text}");
        } else if path.ends_with(".md")
            || path.ends_with(".txt")
            || EMBEDDED.iter().any(|start| path.starts_with(start))
        {
            files += &format!("({path:?}, {text:?}),\n");
        }
    }
    println!("cargo::rustc-env=ARRAYCADE_BUILD={:016x}", build_id.finish());
    write("files.rs", &format!("&[\n{files}]\n"));
    write("messages.rs", &messages(&english));
    write("languages.rs", &languages(translations));
}

/// The list that `src/message/language.rs` includes.
fn languages(translations: BTreeMap<String, String>) -> String {
    let count = translations.len() + 1;
    let all = [("en".into(), String::new())].into_iter().chain(translations);
    let rows = all.map(|(code, files)| {
        format!("Language {{ code: {code:?}, files: {files:?}, translations: OnceLock::new() }},\n")
    });
    format!("pub static LANGUAGES: [Language; {count}] = [\n{}];\n", String::from_iter(rows))
}

fn write(name: &str, text: &str) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), text).expect("room to build");
}

/// A constant and a struct for each entry of the catalogues. `src/message/mod.rs` explains them.
/// An entry with a dot in its name, such as `tip.len_zero`, is looked up at run time, and gets none.
fn messages(english: &str) -> String {
    let mut keys = String::new();
    let mut structs = String::new();
    for (name, text) in catalogue::entries(english).iter().filter(|(name, _)| !name.contains('.')) {
        let mut fields = BTreeSet::new();
        catalogue::fill(text, &mut |slot, _| {
            if !slot.is_empty() && slot.chars().all(|c| c.is_ascii_lowercase() || c == '_') {
                fields.insert(format!("pub r#{slot}: (),"));
            }
            None
        });
        keys += &format!("pub const r#{name}: super::Key = super::Key({name:?});\n");
        structs += &format!("pub struct r#{name} {{ {} }}\n", String::from_iter(fields));
    }
    format!(
        "#[allow(non_upper_case_globals)] pub(crate) mod keys {{\n{keys}}}\n\
         #[allow(non_camel_case_types, dead_code)] pub(crate) mod slots {{\n{structs}}}\n\
         const CATALOGUES: &str = {english:?};\n"
    )
}

/// Adds the files under `folder` that have one of these extensions. In `exercises/`, those are the
/// course's own pages, and not a learner's notes.
fn walk(folder: &str, extensions: &[&str], paths: &mut Vec<String>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_wanted = name.rsplit_once('.').is_some_and(|(_, end)| extensions.contains(&end));
        let is_page = name.starts_with("ex") || ["README.md", "glossary.md"].contains(&&*name);
        let is_ours = !folder.starts_with("exercises") || is_page;
        if entry.path().is_dir() {
            walk(&format!("{folder}/{name}"), extensions, paths);
        } else if is_wanted && is_ours && !name.starts_with('.') {
            paths.push(format!("{folder}/{name}"));
        }
    }
}
