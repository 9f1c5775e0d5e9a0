//! The files of an exported package: the chapters, with the learner's answers in place of the models.

use std::collections::BTreeMap;

use crate::course::check::CheckKind;
use crate::course::judge::{Source, outline};
use crate::course::rust::lexer::{contains, is_in_word, tokens, words};
use crate::course::syllabus::{CHAPTERS, Chapter, Step, embedded};

/// The learner's answers, by their steps' ids.
pub type Answers = BTreeMap<&'static str, Source>;
type Files = Vec<(String, String)>;

const LIBRARY: &str = "my_game";
/// What the steps that are programs are called. Gomocup's managers look for names with `pbrain-`.
const PROGRAMS: [(&str, &str); 2] = [("command", "spiral"), ("brain", "pbrain-mine")];

/// Each file's path and text, but for the README.
pub fn files(answers: &Answers) -> Files {
    let manifest = include_str!("template/game/Cargo.toml.in");
    let modules = CHAPTERS.iter().map(|chapter| format!("pub mod ch{};\n", chapter.number()));
    let mut files = Files::from([
        ("Cargo.toml".into(), manifest.replace("{rust-version}", env!("CARGO_PKG_RUST_VERSION"))),
        (".gitignore".into(), "target/\n".into()),
        ("rustfmt.toml".into(), embedded::file("rustfmt.toml").into()),
        (
            "src/lib.rs".into(),
            include_str!("template/game/lib.rs.in").to_string() + &String::from_iter(modules),
        ),
        ("src/main.rs".into(), include_str!("template/game/main.rs.in").into()),
    ]);
    for chapter in CHAPTERS {
        files.extend(library(chapter, answers));
        for step in chapter.steps() {
            if let Some(stem) = own_crate(&step) {
                let model = Source::new(&step, step.model());
                let source = answers.get(step.id).unwrap_or(&model);
                files.extend(moved(source, &stem, "main", &|text| rooted(text, LIBRARY, "crate")));
            }
        }
    }
    files
}

/// Whether `file` is the top of a program or of the tests.
pub fn is_crate_root(file: &str) -> bool {
    let inside = file.strip_prefix("src/bin/").or(file.strip_prefix("tests/"));
    file == "src/main.rs"
        || inside.is_some_and(|path| !path.trim_end_matches("/main.rs").contains('/'))
}

/// Where a step goes, without `.rs`, if it is no part of the library.
fn own_crate(step: &Step) -> Option<String> {
    let program = PROGRAMS
        .iter()
        .find(|(name, _)| *name == step.name)
        .map_or(step.name, |(_, program)| program);
    match step.parts()[0].kind {
        CheckKind::Program { .. } => Some(format!("src/bin/{program}")),
        CheckKind::Tests => Some(format!("tests/{}", step.name)),
        CheckKind::Call | CheckKind::Outline(_) => None,
    }
}

/// A chapter's module. It offers the same names as the course's.
fn library(chapter: &Chapter, answers: &Answers) -> Files {
    let (from, name) =
        (format!("src/chapters/{}/", chapter.folder), format!("ch{}", chapter.number()));
    let top = embedded::file(&format!("{from}mod.rs"));
    let (mut files, mut modules, mut exports) = (Files::new(), String::new(), String::new());
    for &(path, model) in embedded::FILES {
        let Some(module) = path.strip_prefix(&from).and_then(|file| file.strip_suffix(".rs"))
        else {
            continue;
        };
        let step = chapter.steps().find(|step| step.name == module);
        if module == "mod" || step.as_ref().and_then(own_crate).is_some() {
            continue;
        }
        let mut offer = |module: &str, names: &[&str]| {
            modules += &format!("pub mod {module};\n");
            match names {
                [] => {}
                [name] => exports += &format!("pub use {module}::{name};\n"),
                _ => exports += &format!("pub use {module}::{{{}}};\n", names.join(", ")),
            }
        };
        let (mut given, mut home) = (exported(top, module), module.to_string());
        if let Some((step, source)) = step.and_then(|step| Some((step, answers.get(step.id)?))) {
            // A model may offer more than its exercise asks for, and later steps rely on that.
            let asked = outline(&Source::new(&step, &step.starter()));
            let is_asked =
                |name: &&str| asked.iter().any(|item| item.is_pub && item.path() == *name);
            let own: Vec<&str>;
            (own, given) = given.into_iter().partition(is_asked);
            offer(module, &own);
            let path = format!("crate::{name}::{module}");
            files.extend(moved(source, &format!("src/{name}/{module}"), "mod", &|text| {
                rooted(&with_grid_traits(text, &step), "crate", &path)
            }));
            let way = format!("super::{module}::");
            if given.is_empty()
                && !embedded::FILES
                    .iter()
                    .any(|(file, text)| file.starts_with(&from) && text.contains(&way))
            {
                continue;
            }
            home = format!("{module}_model");
        }
        offer(&home, &given);
        files.push((format!("src/{name}/{home}.rs"), given_file(model, chapter, answers)));
    }
    let heading = top.split("\n\n").next().unwrap_or_default();
    files.push((format!("src/{name}/mod.rs"), format!("{heading}\n\n{modules}\n{exports}")));
    files
}

/// A file of the course. Where it reaches into a model's module, it must not find the learner's.
fn given_file(text: &str, chapter: &Chapter, answers: &Answers) -> String {
    let replaced = chapter.steps().filter(|step| answers.contains_key(step.id));
    replaced.fold(rooted(text, "crate", "crate"), |text, Step { name, .. }| {
        text.replace(&format!("super::{name}::"), &format!("super::{name}_model::"))
    })
}

/// The exercise of `Grid` asks for no `derive`, but later steps clone, print and compare a grid.
fn with_grid_traits(text: &str, step: &Step) -> String {
    const HEAD: &str = "pub struct Grid";
    let is_whole_name = |(_, after): &(&str, &str)| !after.starts_with(is_in_word);
    let Some((before, after)) =
        text.split_once(HEAD).filter(is_whole_name).filter(|_| step.name == "grid")
    else {
        return text.to_string();
    };
    let attributes = words(before.rsplit(['}', ';']).next().unwrap_or_default());
    let lacks =
        |name: &&str| !attributes.contains(name) && !contains(text, &format!("{name} for Grid"));
    match Vec::from_iter(["Clone", "Debug", "PartialEq", "Eq"].into_iter().filter(lacks)).join(", ")
    {
        traits if traits.is_empty() => text.to_string(),
        traits => format!("{before}#[derive({traits})]\n{HEAD}{after}"),
    }
}

/// The names in the lines `pub use module::...` of `text`.
fn exported<'a>(text: &'a str, module: &str) -> Vec<&'a str> {
    let words = words(text);
    let lines =
        words.split(|&word| word == ";").filter(|line| line.starts_with(&["pub", "use", module]));
    lines.flat_map(|line| &line[3..]).copied().filter(|word| word.starts_with(is_in_word)).collect()
}

/// An answer's files at their new place: `stem.rs`, or the folder `stem` if it has modules.
fn moved(source: &Source, stem: &str, top: &str, edit: &dyn Fn(&str) -> String) -> Files {
    let [(exercise, text), modules @ ..] = &source.0[..] else { return Files::new() };
    if modules.is_empty() {
        return vec![(format!("{stem}.rs"), edit(text))];
    }
    // A file from another chapter moves into this folder, so the way to it no longer leads up.
    let mut files = vec![(format!("{stem}/{top}.rs"), edit(text).replace("\"../ch", "\"ch"))];
    let beside = &exercise[..exercise.rfind('/').map_or(0, |slash| slash + 1)];
    for (file, text) in modules {
        let name = file.strip_prefix(beside).unwrap_or(file.trim_start_matches("exercises/"));
        files.push((format!("{stem}/{name}"), edit(text)));
    }
    files
}

/// `text` with new starts for the paths that begin with `arraycade` and with `crate`.
fn rooted(text: &str, library: &str, own: &str) -> String {
    // Some starters hide from the editor in this way, which would also hide them from `cargo test`.
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("#![cfg(not(test))]"));
    let text = &String::from_iter(lines);
    let mut rooted = text.clone();
    for pair in tokens(text).windows(2).rev() {
        let start = match (pair[0].text, pair[1].text) {
            ("arraycade", ":") => library,
            ("crate", ":") => own,
            _ => continue,
        };
        rooted.replace_range(pair[0].start..pair[0].start + pair[0].text.len(), start);
    }
    // What is left is in comments, where an example sees the library from outside.
    rooted.replace("arraycade::", &format!("{LIBRARY}::"))
}
