//! `export`: choosing whose code goes into the learner's package, and writing it.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use super::package::{Module, files, modules};
use crate::course::judge::{Cancel, Course, Judge, JudgeError, Verdict};
use crate::course::rust::{lexer::words, uses_function};
use crate::course::syllabus::{STEPS, Step};
use crate::message::keys;
use crate::platform::files::{Scratch, sweep, write_new};
use crate::platform::process::{Process, Stderr};

const FORMAT_LIMIT: Duration = Duration::from_secs(60);

/// Whether a package can be written at `root` without replacing anything.
pub fn is_vacant(root: &Path) -> bool {
    fs::read_dir(root).map_or(!root.exists(), |mut inside| inside.next().is_none())
}

/// Checks the steps that the game uses, and takes the answers that pass.
pub fn gather(judge: &Judge, course: &Course, cancel: Cancel) -> Result<Vec<Module>, JudgeError> {
    let mut chosen = modules();
    for module in &mut chosen {
        let Some(step) = module.step else { continue };
        let summary = judge.summary(course, step, cancel)?;
        module.origin = match (summary.verdict, course.answer(step)) {
            (Verdict::Passed, Ok(source)) => match words(source.text()) {
                code if code == words(module.model) => keys::export_pasted,
                code if is_in_cycle(step, &code) => keys::export_does_not_fit,
                _ => {
                    module.answer = source.files;
                    if summary.own_tests_pass {
                        keys::export_by_author
                    } else {
                        keys::export_failing_test
                    }
                }
            },
            (Verdict::NotStarted, _) => continue,
            _ => keys::export_failing,
        };
    }
    let compiles = |modules: &[Module]| {
        let calls = [
            "--emit=metadata src/lib.rs --crate-type=lib --crate-name=my_game",
            "--emit=metadata src/lib.rs --test",
            "--emit=metadata src/bin/pbrain-mine/main.rs --test --extern=my_game=libmy_game.rmeta",
            "--emit=metadata tests/rules/main.rs --test --extern=my_game=libmy_game.rmeta",
        ]
        .map(|call| call.split(' ').collect());
        judge.compiler.accepts(&files(modules), &calls, cancel)
    };
    // Each answer was checked beside the models. If they do not compile together, they are added
    // one at a time.
    if chosen.iter().all(|it| it.answer.is_empty()) || compiles(&chosen)? {
        return Ok(chosen);
    }
    let mut fitting = modules();
    for (index, module) in chosen.into_iter().enumerate() {
        fitting[index] = module;
        if !fitting[index].answer.is_empty() && !compiles(&fitting)? {
            fitting[index].answer.clear();
            fitting[index].origin = keys::export_does_not_fit;
        }
    }
    Ok(fitting)
}

/// Writes the package at `root`, which [`is_vacant`]. It is written beside that place and then
/// renamed, so an error or a kill never leaves half a package there.
pub fn write_package(modules: &[Module], root: &Path, readme: String) -> io::Result<()> {
    fs::create_dir_all(root)?;
    let root = root.canonicalize()?;
    let parent = root.with_file_name("");
    sweep(&parent);
    let draft = Scratch::inside(&parent)?;
    fs::set_permissions(&draft.path, root.metadata()?.permissions())?;
    fs::write(draft.path.join("README.md"), readme)?;
    for (file, text) in files(modules) {
        write_new(&draft.path.join(file), text.as_bytes())?;
    }
    // The new paths have other lengths. Without rustfmt, the package is only less tidy.
    let mut cargo = Command::new("cargo");
    cargo.arg("fmt").current_dir(&draft.path);
    let _ = Process::spawn(cargo, Stderr::Merged, FORMAT_LIMIT).map(|mut it| it.wait(&|| false));
    // This fails if the folder is no longer empty.
    fs::remove_dir(&root)?;
    fs::rename(&draft.path, root)
}

/// Whether `code` calls the model of `step`, or a model that does. In the package it takes that
/// model's place, so the calls would never end.
fn is_in_cycle(step: &Step, code: &[&str]) -> bool {
    let calls = |code: &[&str], step: &Step| {
        step.parts().iter().any(|part| uses_function(code, &step.chapter[..3], part.name))
    };
    let code = code.split(|&word| word == "test").next().unwrap_or(code);
    calls(code, step) || STEPS.iter().any(|it| calls(code, it) && calls(&words(it.model()), step))
}
