//! `export`: choosing whose code goes into the learner's package, and writing it.

use std::fs;
use std::io;
use std::path::Path;

use super::cycles::is_in_cycle;
use super::package::{Answers, files, is_crate_root};
use crate::course::judge::{Cancel, Course, Judge, JudgeError, Verdict};
use crate::course::syllabus::{STEPS, Step};

/// Whose code a step has in the package, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Learner {
        own_tests_pass: bool,
    },
    NotStarted,
    Failing,
    /// The answer passes, but the package would not compile with it, or would loop.
    DoesNotFit,
}

pub struct Export {
    pub origins: Vec<(&'static Step, Origin)>,
    answers: Answers,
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
        for step in STEPS.iter() {
            let (source, summary) = (course.answer(step), judge.summary(course, step, cancel)?);
            let origin = match (summary.verdict, source) {
                (Verdict::Passed, Ok(source)) => {
                    export.answers.insert(step.id, source);
                    Origin::Learner { own_tests_pass: summary.own_tests_pass }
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
    /// fail: its type may lack a trait that a later step needs, or it may lean on the model that it replaces.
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

    /// Writes the package at `root`, which [`is_vacant`]. After an error, no file of it is left.
    pub fn write(&self, root: &Path, readme: String) -> io::Result<()> {
        let mut files = files(&self.answers);
        files.push(("README.md".to_string(), readme));
        let mut written = Vec::new();
        let result = files.iter().try_for_each(|(file, text)| {
            let path = root.join(file);
            fs::create_dir_all(path.with_file_name(""))?;
            let mut new = fs::File::create_new(&path)?;
            written.push(path);
            io::Write::write_all(&mut new, text.as_bytes())
        });
        for path in written.iter().filter(|_| result.is_err()) {
            let _ = fs::remove_file(path);
            // Only a folder that is empty can be removed in this way.
            path.ancestors()
                .skip(1)
                .take_while(|folder| *folder != root)
                .for_each(|folder| drop(fs::remove_dir(folder)));
        }
        result
    }
}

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
