//! The lessons and the docs say only what is so.

use std::fs;
use std::path::Path;
use std::process::Command;

use arraycade::course::{STEPS, sources};

use crate::support::{Course, ROOT, assert_has, files, merged, output, program};

/// Every Markdown file, as its path and its text. Lessons are taken from the program.
fn pages() -> Vec<(String, String)> {
    let read =
        |path: &str| (path.to_string(), fs::read_to_string(Path::new(ROOT).join(path)).unwrap());
    let docs =
        files(&Path::new(ROOT).join("docs")).into_iter().map(|(name, _)| format!("docs/{name}"));
    let mut pages: Vec<_> =
        docs.filter(|path| path.ends_with(".md")).map(|path| read(&path)).collect();
    pages.extend(["README.md", "exercises/README.md"].map(read));
    pages.extend(STEPS.iter().map(|step| (step.lesson_file(), step.lesson.to_string())));
    pages
}

fn blocks<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("```")
        .step_by(2)
        .flat_map(|prose| prose.split("](").skip(1))
        .filter_map(|rest| Some(rest.split_once(')')?.0))
}

#[test]
fn every_lesson_has_its_parts() {
    for step in &STEPS {
        assert!(step.lesson.starts_with(&format!("# {step}: ")));
        assert_eq!(step.hints().len(), 3, "{step}");
        assert!(
            !blocks(step.text(), "console").is_empty() && !blocks(step.text(), "rust").is_empty(),
            "{step}"
        );
        assert_has(step.text(), "https://doc.rust-lang.org/book/");
        assert_has(&step.starter(), "todo!");
        let prose: usize =
            step.text().split("```").step_by(2).map(|prose| prose.split_whitespace().count()).sum();
        assert!((220..=700).contains(&prose), "{step} has {prose} words");
        for part in step.parts() {
            assert!(
                step.signature(&format!("fn {}(", part.name)).is_some(),
                "{step}: {}",
                part.name
            );
        }
        let shown = output(&format!("lesson {}", step.name));
        assert!(
            !shown.contains("Hint") && !shown.contains("```") && !shown.contains("Starter"),
            "{step}"
        );
        assert_eq!(output(&format!("solution {}", step.id)), step.model);
    }
}

#[test]
fn transcripts_replay() {
    let questions = ["Cell for", "Who starts", "1 to play", "Your row and"];
    for (path, text) in pages() {
        for block in blocks(&text, "console") {
            let (mut typed, mut shown) = (String::new(), String::new());
            for line in block.lines() {
                if let Some(command) = line.strip_prefix("arraycade> ") {
                    typed += &format!("{command}\n");
                    continue;
                }
                if questions.iter().any(|question| line.starts_with(question)) {
                    typed += &format!("{}\n", line.rsplit(": ").next().unwrap());
                }
                shown += &format!("{line}\n");
            }
            let printed = merged(program(), &typed);
            // At the prompt, an error has no line number.
            let printed =
                (1..10).fold(printed, |text, line| text.replace(&format!("line {line}: "), ""));
            let printed: String =
                printed.trim_end().lines().map(|line| format!("{}\n", line.trim_end())).collect();
            assert_eq!(printed, shown, "{path}");
        }
    }
}

#[test]
fn links_within_the_project_lead_somewhere() {
    for (path, text) in pages() {
        for link in links(&text).filter(|link| !link.starts_with("http")) {
            let target =
                Path::new(ROOT).join(&path).with_file_name(link.split('#').next().unwrap());
            assert!(target.exists(), "{path}: {link}");
        }
    }
}

#[test]
#[ignore = "needs the toolchain's copy of the Rust Book"]
fn links_to_the_book_lead_somewhere() {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().unwrap().stdout;
    let book =
        Path::new(String::from_utf8(sysroot).unwrap().trim()).join("share/doc/rust/html/book");
    for (path, text) in pages() {
        for link in
            links(&text).filter_map(|link| link.strip_prefix("https://doc.rust-lang.org/book/"))
        {
            let (page, anchor) = link.split_once('#').unwrap_or((link, "mdbook-content"));
            let html = fs::read_to_string(book.join(page)).unwrap_or_default();
            let is_redirect = html.contains("http-equiv=\"refresh\"");
            assert!(!is_redirect && html.contains(&format!("id=\"{anchor}\"")), "{path}: {link}");
        }
    }
}

#[test]
#[ignore = "runs cargo"]
fn the_rust_in_the_lessons_compiles_and_its_assertions_hold() {
    let course = Course::new();
    let examples = STEPS
        .iter()
        .flat_map(|step| blocks(step.lesson.split("\n## Starter").next().unwrap(), "rust"));
    let main: String = examples.map(|block| format!("{{\n{block}}}\n")).collect();
    fs::write(course.root.join("src/main.rs"), format!("fn main() {{\n{main}}}\n")).unwrap();
    let ran = course.cargo(&["run"]);
    assert_eq!(ran.code, 0, "{}", ran.err);
}

#[test]
fn the_manifest_the_syllabus_and_the_embedded_files_are_complete() {
    let read = |path: &str| fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    for step in &STEPS {
        assert_has(&read("Cargo.toml"), &format!("{:?}", step.file()));
        let link = step.lesson_file().replace("exercises/", "");
        assert_has(&read("exercises/README.md"), &format!("[{step}]({link}) | {} |", step.title()));
    }
    let embedded = sources::all();
    for folder in ["src/chapters", "src/course", "src/probe"] {
        for (name, _) in files(&Path::new(ROOT).join(folder))
            .into_iter()
            .filter(|(name, _)| name.ends_with(".rs"))
        {
            assert!(
                embedded.iter().any(|(path, _)| *path == format!("{folder}/{name}")),
                "add {name} to sources.rs"
            );
        }
    }
}

#[test]
fn every_command_has_help_and_is_in_the_manual() {
    let manual = fs::read_to_string(Path::new(ROOT).join("docs/commands.md")).unwrap();
    let list = output("help");
    let names: Vec<&str> = list
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert_eq!(names.len(), 26);
    for name in names {
        assert_has(&manual, &format!("`{name}"));
        let help = output(&format!("help {name}"));
        for path in help.split_whitespace().filter(|word| word.starts_with("src/")) {
            assert!(Path::new(ROOT).join(path).exists(), "{path}");
        }
    }
}
