//! `export`: choosing whose code goes into the learner's package, and writing it.

use std::fs;
use std::io;
use std::path::Path;

use super::cycles::is_in_cycle;
use super::package::{Answers, files, is_crate_root, is_exported};
use crate::course::judge::{Cancel, Course, Judge, JudgeError, Verdict};
use crate::course::syllabus::{STEPS, Step};
use crate::platform::files::{Scratch, sweep};

/// Whose code a step has in the package, and why.
pub enum Origin {
    Learner,
    /// It passes the check, but a test that the learner wrote fails.
    LearnerWithFailingTest,
    NotStarted,
    Failing,
    /// The answer passes, but the package would not compile with it, or would loop.
    DoesNotFit,
}

pub struct Export {
    pub origins: Vec<(&'static Step, Origin)>,
    pub answers: Answers,
}

/// Whether a package can be written at `root` without replacing anything.
pub fn is_vacant(root: &Path) -> bool {
    fs::symlink_metadata(root).is_err()
        || fs::read_dir(root).is_ok_and(|mut inside| inside.next().is_none())
}

impl Export {
    /// Checks every step of `course`, and takes the answers that pass.
    pub fn gather(judge: &Judge, course: &Course, cancel: Cancel) -> Result<Export, JudgeError> {
        let mut export = Export { origins: Vec::new(), answers: Answers::new() };
        for step in STEPS.iter().filter(|step| is_exported(step.chapter)) {
            let summary = judge.summary(course, step, cancel)?;
            let origin = match (summary.verdict, course.answer(step)) {
                (Verdict::Passed, Ok(source)) => {
                    export.answers.insert(step.id, source);
                    match summary.own_tests_pass {
                        true => Origin::Learner,
                        false => Origin::LearnerWithFailingTest,
                    }
                }
                (Verdict::NotStarted, _) => Origin::NotStarted,
                _ => Origin::Failing,
            };
            export.origins.push((step, origin));
        }
        if !export.answers.is_empty() && !works(judge, &export.answers, cancel)? {
            export.leave_out_misfits(judge, cancel)?;
        }
        Ok(export)
    }

    /// Each answer was checked against the models of the other steps. Beside other answers it may
    /// fail: its type may lack a trait that a later step needs, or it may rely on the model that it replaces.
    fn leave_out_misfits(&mut self, judge: &Judge, cancel: Cancel) -> Result<(), JudgeError> {
        let mut waiting = std::mem::take(&mut self.answers);
        for (step, origin) in &mut self.origins {
            let Some(source) = waiting.remove(step.id) else { continue };
            self.answers.insert(step.id, source);
            if !works(judge, &self.answers, cancel)? {
                self.answers.remove(step.id);
                *origin = Origin::DoesNotFit;
            }
        }
        Ok(())
    }

    /// Writes the package at `root`, which [`is_vacant`]. It is written beside that place and then
    /// renamed, so an error or a kill never leaves half a package there.
    pub fn write(&self, root: &Path, readme: String) -> io::Result<()> {
        fs::create_dir_all(root)?;
        let root = root.canonicalize()?;
        let parent = root.with_file_name("");
        sweep(&parent);
        let draft = Scratch::inside(&parent)?;
        fs::set_permissions(&draft.path, root.metadata()?.permissions())?;
        fs::write(draft.path.join("README.md"), readme)?;
        for (file, text) in files(&self.answers) {
            let path = draft.path.join(file);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        // This fails if the folder is no longer empty.
        fs::remove_dir(&root)?;
        fs::rename(&draft.path, root)
    }
}

/// Whether the package compiles with these answers, and has no endless chain of calls.
fn works(judge: &Judge, answers: &Answers, cancel: Cancel) -> Result<bool, JudgeError> {
    if STEPS.iter().any(|step| answers.contains_key(step.id) && is_in_cycle(step, answers)) {
        return Ok(false);
    }
    let files = files(answers);
    let mut calls =
        vec![vec!["src/lib.rs", "--crate-type=lib", "--crate-name=my_game", "--emit=metadata"]];
    for (file, _) in files.iter().filter(|(file, _)| is_crate_root(file)) {
        let kind = if file.starts_with("tests/") { "--test" } else { "--crate-type=bin" };
        calls.push(vec![file, kind, "--extern=my_game=libmy_game.rmeta", "--emit=metadata"]);
    }
    judge.compiler.accepts(&files, &calls, cancel)
}
