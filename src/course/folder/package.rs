//! The files of an exported package: the chapters, with the learner's answers in place of the models.

use std::collections::BTreeMap;

use crate::course::check::CheckKind;
use crate::course::judge::{Source, SourceFile};
use crate::course::rust::lexer::{contains, tokens};
use crate::course::rust::{ItemKind, items};
use crate::course::syllabus::{CHAPTERS, Chapter, STEPS, Step};

/// The learner's answers, by their steps' ids.
pub type Answers = BTreeMap<&'static str, Source>;
/// Each file's path and its text.
type Files = Vec<(String, String)>;

/// Chapter 0 is only practice, and no part of the game.
pub fn is_exported(chapter_folder: &str) -> bool {
    !chapter_folder.starts_with("ch0")
}

/// Every file of the package, except its README.
pub fn files(answers: &Answers) -> Files {
    let manifest = include_str!("template/game/Cargo.toml.in")
        .replace("{rust-version}", env!("CARGO_PKG_RUST_VERSION"));
    let mut library = include_str!("template/game/lib.rs.in").to_string();
    let mut files = Files::new();
    for chapter in CHAPTERS.iter().filter(|chapter| is_exported(chapter.folder)) {
        library += &format!("pub mod ch{};\n", chapter.number());
        add_chapter(chapter, answers, &mut files);
    }
    for step in STEPS.iter().filter(|step| is_exported(step.chapter)) {
        if let Some(stem) = own_crate(step) {
            let edit = |text: &str| with_roots(text, "my_game", "crate");
            files.extend(moved(&code_of(step, answers), &stem, "main", &edit));
        }
    }
    for (path, text) in [
        ("Cargo.toml", manifest.as_str()),
        (".gitignore", "target/\n"),
        ("rustfmt.toml", include_str!("../../chapters/rustfmt.toml")),
        ("src/lib.rs", &library),
        ("src/main.rs", include_str!("template/game/main.rs.in")),
    ] {
        files.push((path.into(), text.into()));
    }
    files
}

/// The learner's answer to `step`, or else the model.
pub fn code_of(step: &Step, answers: &Answers) -> Source {
    answers.get(step.id).cloned().unwrap_or_else(|| Source::new(step, step.model()))
}

/// Whether `file` is the top of a program or of the tests.
pub fn is_crate_root(file: &str) -> bool {
    let inside = file.strip_prefix("src/bin/").or(file.strip_prefix("tests/"));
    file == "src/main.rs"
        || inside.is_some_and(|path| !path.trim_end_matches("/main.rs").contains('/'))
}

/// Where a step goes, without `.rs`, if it is not a part of the library.
fn own_crate(step: &Step) -> Option<String> {
    match (step.parts()[0].kind, step.name) {
        (_, "command") => Some("src/bin/spiral".into()),
        // Gomocup's managers look for names that start with `pbrain-`.
        (_, "brain") => Some("src/bin/pbrain-mine".into()),
        (CheckKind::Program { .. }, name) => Some(format!("src/bin/{name}")),
        (CheckKind::Tests, name) => Some(format!("tests/{name}")),
        _ => None,
    }
}

/// Adds a chapter's module. It exports the same names as the course's.
fn add_chapter(chapter: &Chapter, answers: &Answers, files: &mut Files) {
    let name = format!("ch{}", chapter.number());
    let top = chapter.module("mod");
    let exports = items(top);
    let modules = exports.iter().filter(|item| item.kind == ItemKind::Module);
    let modules: Vec<&str> = modules.map(|item| item.name).collect();
    let mut mod_lines = String::new();
    let mut use_lines = String::new();
    let mut declare = |module: &str, names: &[&str]| {
        mod_lines += &format!("pub mod {module};\n");
        match names {
            [] => {}
            [name] => use_lines += &format!("pub use {module}::{name};\n"),
            _ => use_lines += &format!("pub use {module}::{{{}}};\n", names.join(", ")),
        }
    };
    for &module in &modules {
        let step = chapter.steps().find(|step| step.name == module);
        if step.as_ref().and_then(own_crate).is_some() {
            continue;
        }
        let from_here = exports.iter().filter(|item| contains(item.head, &format!("use {module}")));
        let mut given: Vec<&str> = from_here.map(|item| item.name).collect();
        let mut model_name = module.to_string();
        if let Some(step) = step
            && let Some(source) = answers.get(step.id)
        {
            // A model may export more than its exercise asks for, and later steps rely on that.
            let starter = step.starter();
            let asked = items(&starter);
            let is_asked =
                |name: &mut &str| asked.iter().any(|item| item.is_pub && item.path() == *name);
            declare(module, &given.extract_if(.., is_asked).collect::<Vec<_>>());
            files.extend(moved(source, &format!("src/{name}/{module}"), "mod", &|text| {
                let text = with_grid_traits(text, &step);
                with_roots(&text, "crate", &format!("crate::{name}::{module}"))
            }));
            let uses_model =
                |user: &&str| chapter.module(user).contains(&format!("super::{module}::"));
            if given.is_empty() && !modules.iter().any(uses_model) {
                continue;
            }
            model_name += "_model";
        }
        declare(&model_name, &given);
        // Where a file of the course uses a model's module, it must not find the learner's.
        let mut text = with_roots(chapter.module(module), "crate", "crate");
        for Step { name, .. } in chapter.steps().filter(|step| answers.contains_key(step.id)) {
            text = text.replace(&format!("super::{name}::"), &format!("super::{name}_model::"));
        }
        files.push((format!("src/{name}/{model_name}.rs"), text));
    }
    let heading = top.split("\n\n").next().unwrap_or_default();
    files.push((format!("src/{name}/mod.rs"), format!("{heading}\n\n{mod_lines}\n{use_lines}")));
}

/// The exercise of `Grid` asks for no `derive`, but later steps clone, print and compare a grid.
fn with_grid_traits(text: &str, step: &Step) -> String {
    let mut edited = text.to_string();
    let grid = items(text).into_iter().find(|item| contains(item.head, "struct Grid"));
    if let Some(grid) = grid.filter(|_| step.name == "grid") {
        let mut traits = vec!["Clone", "Debug", "PartialEq", "Eq"];
        traits.retain(|name| {
            !contains(grid.preamble, name) && !contains(text, &format!("{name} for Grid"))
        });
        if !traits.is_empty() {
            edited.insert_str(grid.start, &format!("#[derive({})]\n", traits.join(", ")));
        }
    }
    edited
}

/// An answer's files at their new place: `stem.rs`, or the folder `stem` if it has modules.
fn moved(source: &Source, stem: &str, top: &str, edit: &dyn Fn(&str) -> String) -> Files {
    let [SourceFile { path: exercise, text }, modules @ ..] = &source.files[..] else {
        return Files::new();
    };
    if modules.is_empty() {
        return vec![(format!("{stem}.rs"), edit(text))];
    }
    // A file from another chapter moves into this folder, so its path loses the `../`.
    let mut files = vec![(format!("{stem}/{top}.rs"), edit(text).replace("\"../ch", "\"ch"))];
    let beside = &exercise[..exercise.rfind('/').map_or(0, |slash| slash + 1)];
    for SourceFile { path: file, text } in modules {
        let name = file.strip_prefix(beside).unwrap_or(file.trim_start_matches("exercises/"));
        files.push((format!("{stem}/{name}"), edit(text)));
    }
    files
}

/// `text` with new starts for the paths that begin with `arraycade` and with `crate`.
fn with_roots(text: &str, library: &str, own: &str) -> String {
    // Some starters hide from the editor in this way, which would also hide them from `cargo test`.
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("#![cfg(not(test))]"));
    let text: String = lines.collect();
    let mut edited = text.clone();
    for pair in tokens(&text).windows(2).rev() {
        let root = match (pair[0].text, pair[1].text) {
            ("arraycade", ":") => library,
            ("crate", ":") => own,
            _ => continue,
        };
        edited.replace_range(pair[0].start..pair[1].start, root);
    }
    // What is left is in comments, where an example sees the library from outside.
    edited.replace("arraycade::", "my_game::")
}
