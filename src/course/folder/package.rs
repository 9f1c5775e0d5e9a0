//! The files of an exported package: those of `template/game/`, and those that
//! `template/modules.txt` takes from the chapters or from the learner.

use crate::course::judge::SourceFile;
use crate::course::rust::lexer::contains;
use crate::course::syllabus::{STEPS, Step, embedded};
use crate::message::{Key, keys};

/// Paths of the course, and what they are in the package.
const PATHS: &[(&str, &str)] = &[
    // Step 6.7 may take in the file of the learner's champion, which is in the library here.
    ("#[path = \"../ch4_search/ex4_7_champion.rs\"] mod", "use my_game::search::champion as"),
    ("#[path = \"../ch4_search/ex4_7_champion.rs\"]\nmod", "use my_game::search::champion as"),
    ("arraycade::", "my_game::"),
    ("::ch1", "::classic"),
    ("ch1::", "classic::"),
    ("::ch3", "::board"),
    ("ch3::", "board::"),
    ("::ch4", "::search"),
    ("ch4::", "search::"),
    ("::ch5", "::history"),
    ("ch5::", "history::"),
    ("::ch6", "::storage"),
    ("ch6::", "storage::"),
    ("::ch7", "::league"),
    ("ch7::", "league::"),
];

/// A file of the package that comes from the chapters.
pub struct Module {
    pub path: &'static str,
    /// What `crate` meant to the exercise, such as `crate::board::grid`.
    own: &'static str,
    heading: &'static str,
    pub model: &'static str,
    pub step: Option<&'static Step>,
    /// The learner's files. If there are none, the package gets the model.
    pub answer: Vec<SourceFile>,
    /// Says whose code it has, and why, if that may surprise.
    pub origin: Key,
}

pub fn modules() -> Vec<Module> {
    let mut modules = Vec::new();
    for line in include_str!("template/modules.txt").lines() {
        if let [path, own, source, heading] = line.split(" | ").collect::<Vec<_>>()[..] {
            let source = format!("src/chapters/{source}");
            modules.push(Module {
                path,
                own,
                heading,
                model: embedded::file(&source),
                step: STEPS.iter().find(|step| step.model_file() == source),
                answer: Vec::new(),
                origin: keys::export_by_course,
            });
        }
    }
    modules
}

/// The path and the text of every file, except the README.
pub fn files(modules: &[Module]) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for &(path, text) in embedded::FILES {
        if let Some(path) = path.strip_prefix("src/course/folder/template/game/") {
            files.push((path.replace(".in", "").replace("dot-", "."), text.into()));
        }
    }
    for Module { path, own, heading, model, answer, step, .. } in modules {
        let starter =
            step.filter(|_| !answer.is_empty()).map(Step::starters).unwrap_or_default().concat();
        let folder = path.replace("/main.rs", "").replace(".rs", "");
        let text = answer.first().map_or(*model, |file| &file.text);
        files.push((path.to_string(), format!("//! {heading}\n{}", adapt(text, own, &starter))));
        for SourceFile { path, text } in answer.iter().skip(1) {
            if let Some(name) = path.splitn(3, '/').nth(2)
                && name != "ex4_7_champion.rs"
            {
                files.push((format!("{folder}/{name}"), adapt(text, own, &starter)));
            }
        }
    }
    files
}

/// `text` with the package's paths, and without its heading and what only an exercise needs.
fn adapt(text: &str, own: &str, starter: &str) -> String {
    let is_instruction = |line: &str| {
        (line.starts_with("// ") || line.starts_with("#[allow(unused"))
            && starter.lines().any(|given| given.trim() == line)
    };
    let mut text: String = text
        .split_inclusive('\n')
        .skip_while(|line| line.starts_with("//! "))
        .filter(|line| !line.starts_with("#![cfg(not") && !line.starts_with("#![allow(unused"))
        .filter(|line| !is_instruction(line.trim()))
        .collect();
    text = text.replace("crate::", &format!("{own}::")).replace(&format!("${own}"), "$crate");
    for (old, new) in PATHS {
        text = text.replace(old, new);
    }
    // Programs, tests, examples and macros see the library from outside.
    if own != "crate" {
        text = text.replace("\nuse my_game::", "\nuse crate::");
    }
    // The exercise of `Grid` asks for no `derive`, but later steps clone, print and compare a grid.
    for name in ["Clone", "Debug", "PartialEq", "Eq"] {
        if !contains(&text, name) {
            text = text.replace("pub struct Grid ", &format!("#[derive({name})] pub struct Grid "));
        }
    }
    text
}
