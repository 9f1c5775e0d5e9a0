//! `init`: a course folder that needs neither the repository nor a registry.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::course::{Course, STEPS, back_up, sources, write_whole};

use crate::repl::session::{Session, Stop};
use crate::repl::words::{Words, quoted};

/// The layout of a course folder. A release that changes it must also migrate older folders.
const FORMAT: u32 = 1;

const README: &str = "\
# Your arraycade course

Run `arraycade` in this folder, and type `lesson`. Your files and the lessons are in
[exercises/](exercises/README.md). `cargo test` checks your work, as `check` does.

The model answers are in `src/chapters/`. After you upgrade arraycade, `arraycade init .` brings
this folder up to date, and leaves your exercises as they are.
";

pub fn init(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let name =
        words.next().filter(|name| !name.is_empty()).ok_or_else(|| words.missing("a folder"))?;
    if !words.is_empty() {
        return Err(Stop::Usage(
            "one folder, please; put a name that has spaces in \"quotes\"".to_string(),
        ));
    }
    let (root, shown) = (Path::new(&name), quoted(&name));
    let trouble = |error| {
        format!(
            "cannot write the course in {shown}: {error}; choose a folder that you can write to"
        )
    };
    let is_course = Course::at(root).is_some();
    if name.contains('\u{fffd}') {
        return Err("that name is not UTF-8; choose another".into());
    }
    if !is_course && root.exists() && fs::read_dir(root).map_err(trouble)?.next().is_some() {
        return Err(format!(
            "{shown} is not empty, and is not a course; name a new or an empty folder"
        )
        .into());
    }
    if format_of(root).is_some_and(|format| format > FORMAT) {
        return Err(
            format!("{shown} was written by a newer arraycade; upgrade this one first").into()
        );
    }

    let changes = write_course(root).map_err(trouble)?;
    let screen = &mut session.screen;
    for (file, backup) in &changes.replaced {
        writeln!(screen, "Refreshed {file}; the old one is {backup}")?;
    }
    if is_course {
        writeln!(
            screen,
            "{shown} is up to date. Files added: {}. Your exercises are as you left them.",
            changes.added
        )?;
    } else {
        writeln!(
            screen,
            "The course is in {shown}. Go into that folder, run `arraycade`, and type `lesson`."
        )?;
    }
    Ok(())
}

fn format_of(root: &Path) -> Option<u32> {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).ok()?;
    manifest.lines().find_map(|line| line.strip_prefix("course-format = ")?.trim().parse().ok())
}

#[derive(Default)]
struct Changes {
    added: usize,
    /// Each file that differed, and its backup.
    replaced: Vec<(String, String)>,
}

fn write_course(root: &Path) -> io::Result<Changes> {
    let mut changes = Changes::default();
    // The exercises come first: from then on the folder is a course, and a second run can finish.
    let mut learners: Vec<(String, String)> =
        STEPS.iter().map(|step| (step.file(), step.starter())).collect();
    learners.push((".gitignore".to_string(), "target/\n".to_string()));
    for (file, text) in learners {
        if fs::symlink_metadata(root.join(&file))
            .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
        {
            write_whole(&root.join(file), text.as_bytes())?;
            changes.added += 1;
        }
    }
    // The repository is a course too, but its other files are git's to refresh.
    if root.join("src/repl").is_dir() {
        return Ok(changes);
    }

    let (manifest, library) =
        (manifest(), format!("{}#[doc(hidden)]\npub mod course;\n", sources::ROOT));
    let generated = [("Cargo.toml", &*manifest), ("src/lib.rs", &library), ("README.md", README)];
    for (file, text) in
        sources::all().into_iter().chain(generated.map(|(file, text)| (file.to_string(), text)))
    {
        let path = root.join(&file);
        match fs::read(&path) {
            Ok(old) if String::from_utf8_lossy(&old).lines().eq(text.lines()) => continue,
            Ok(_) => changes.replaced.push((file.clone(), back_up(root, &file)?)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => changes.added += 1,
            Err(error) => return Err(error),
        }
        write_whole(&path, text.as_bytes())?;
    }
    Ok(changes)
}

fn manifest() -> String {
    let target = |step: &crate::course::Step| {
        format!("    {{ name = {:?}, path = {:?} }},\n", step.stem(), step.file())
    };
    format!(
        r#"# `arraycade init` rewrites this file.

# Each exercise is declared as a bench target. That is the one kind which an editor checks, but
# which `cargo test` never builds, so one broken exercise cannot stop the others.
bench = [
{}]

[package]
name = "arraycade"
version = "{}"
edition = "2024"
rust-version = "{}"
publish = false

[package.metadata.arraycade]
course-format = {FORMAT}

[lib]
test = false
doctest = false
bench = false

[[test]]
name = "exercises"
harness = false

[profile.dev]
opt-level = 1
debug = false

# This folder stands alone, even inside another Cargo project.
[workspace]
"#,
        STEPS.iter().map(target).collect::<String>(),
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_RUST_VERSION"),
    )
}
