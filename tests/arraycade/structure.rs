//! The source keeps its shape: lists follow from the steps' rows, and imports run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use arraycade::course::folder::bench_targets;
use arraycade::course::rust::lexer;
use arraycade::course::syllabus::{CHAPTERS, STEPS, Step, Term};
use arraycade::course::wording::Wording;
use arraycade::message::catalogue;

use crate::support::{files, root};

/// Sees that the text of `path` from `start` up to `end` is `wanted`. With `UPDATE=1` it makes it so.
fn assert_generated(path: &str, start: &str, end: &str, wanted: &str) {
    let mut text = fs::read_to_string(root().join(path)).unwrap();
    let from = text.find(start).unwrap_or_else(|| panic!("{path} has no {start:?}"));
    let to = text[from..].find(end).map_or(text.len(), |length| from + length + 1);
    if std::env::var_os("UPDATE").is_some() {
        text.replace_range(from..to, wanted);
        fs::write(root().join(path), text).unwrap();
    } else {
        assert_eq!(&text[from..to], wanted, "run `UPDATE=1 cargo test --test arraycade generated`");
    }
}

#[test]
fn generated_lists_follow_the_rows() {
    assert_generated("Cargo.toml", "bench = [", "\n\n", &bench_targets());
    for chapter in CHAPTERS {
        let row = |step: Step| {
            let link = step.lesson_file().replace("exercises/", "");
            let terms = step.terms().join(", ").replace('|', "\\|");
            let terms = if terms.is_empty() { "practice" } else { &terms };
            format!("| [{step}]({link}) | {} | {terms} |\n", step.title())
        };
        let start = format!("| [{}.1 ", chapter.number());
        assert_generated(
            "exercises/README.md",
            &start,
            "\n\n",
            &String::from_iter(chapter.steps().map(row)),
        );
    }
}

#[test]
fn every_known_mistake_has_words() {
    for step in STEPS.iter() {
        let parts = step.parts();
        for (name, _) in parts.iter().flat_map(|part| part.mistakes.iter().chain(&part.conditions))
        {
            assert!(Wording::of(step).entry(name).is_some(), "{step}: {name}");
        }
    }
}

type Module = Vec<String>;

/// Every path in `text` that starts with `crate` or `super`, from the top of the crate.
fn paths(module: &Module, text: &str) -> Vec<Module> {
    let (mut found, mut path, mut groups) = (Vec::new(), None::<Module>, Vec::new());
    let words = lexer::words(text);
    for (index, &word) in words.iter().enumerate() {
        match (word, &mut path) {
            // What a macro names is used by its callers.
            ("crate", None) if words[index + 1] == ":" && words[index - 1] != "$" => {
                path = Some(Vec::new())
            }
            ("super", None) if words[index + 1] == ":" => {
                path = Some(module[..module.len() - 1].to_vec())
            }
            (_, None) | (":", _) => {}
            ("super", Some(path)) => drop(path.pop()),
            ("{", Some(path)) if words[index - 1] == ":" => groups.push(path.clone()),
            (_, Some(path)) if word.starts_with(lexer::is_in_word) => path.push(word.to_string()),
            (_, Some(_)) => {
                found.extend(path.take().filter(|_| !["}", ","].contains(&words[index - 1])));
                if word == "}" {
                    groups.pop();
                }
                path = groups.last().cloned();
            }
        }
    }
    found
}

/// Among the files and folders of one folder, none may use another that uses it in turn. Nor may
/// any use what the folder's own `mod.rs` holds or passes on.
#[test]
fn imports_run_one_way() {
    let mut sources = BTreeMap::<Module, String>::new();
    for (path, bytes) in files(&root().join("src")) {
        // Chapters name each other as an exercise does, and each step uses only earlier ones.
        if let Some(path) = path.strip_suffix(".rs").filter(|path| !path.starts_with("chapters")) {
            let module = path.trim_end_matches("/mod").split('/').map(String::from).collect();
            sources.insert(module, String::from_utf8(bytes).unwrap());
        }
    }
    let mut uses = BTreeSet::new();
    for (module, text) in &sources {
        for mut target in paths(module, text) {
            while !target.is_empty() && !sources.contains_key(&target) {
                target.pop();
            }
            let shared = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
            if shared < module.len() && !target.is_empty() {
                assert!(shared < target.len(), "{module:?} uses its parent {target:?}");
                uses.insert((module[..=shared].join("/"), target[..=shared].join("/")));
            }
        }
    }
    assert!(uses.contains(&("text".to_string(), "course".to_string())));
    // A use that leads to something which uses nothing is no part of a circle.
    while let Some(end) =
        uses.iter().find(|(_, used)| uses.iter().all(|(user, _)| user != used)).cloned()
    {
        uses.remove(&end);
    }
    assert!(uses.is_empty(), "there is a circle among {uses:#?}");
}

/// An entry cites a term as `{see:TERM}`. `terms.rs` tests that the term's lesson teaches it.
#[test]
fn the_mentor_cites_terms_that_exist() {
    let ideas = fs::read_to_string(root().join("src/message/en/ideas.txt")).unwrap();
    let mut cited = Vec::new();
    for (name, text) in catalogue::entries(&ideas).iter().filter(|(name, _)| *name != "idea_see") {
        assert!(!text.to_lowercase().contains("lesson"), "{name} cites a lesson by its number");
        cited
            .extend(text.split("{see:").skip(1).map(|rest| rest.trim_end_matches('}').to_string()));
    }
    assert!(cited.len() > 100);
    cited.retain(|term| Term::find(term).is_empty());
    assert!(cited.is_empty(), "no glossary has {cited:?}");
}
