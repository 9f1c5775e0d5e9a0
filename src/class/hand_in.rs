//! Which of a student's files could answer each step. None is preferred: all of them are judged.

use super::files::{StudentFile, StudentFiles};
use super::grade::{Grade, MAX_NAMED, StudentGrades};
use super::naming::{FileKind, file_name, list_names, printable};
use super::owner::OwnedName;
use super::roster::Student;
use crate::course::judge::{Finding, Source, Verdict};
use crate::course::syllabus::Step;
use crate::probe::sorted_by;
use crate::tutor::Feedback;

/// A grade for each file of each step, or one that says why the step has no file. Those with a
/// source are still to be judged.
pub fn read(student: &Student, steps: &[&'static Step]) -> StudentGrades {
    let mut files = StudentFiles::of(&student.uploads);
    let mut problems = Vec::new();
    for (path, why) in files.unreadable.iter().take(MAX_NAMED) {
        problems.push(match path.is_empty() {
            true => message!(class_unreadable { why }),
            false => message!(class_part_unreadable { path: printable(path), why }),
        });
    }
    if student.is_unknown {
        problems = vec![message!(class_unknown_owner)];
        files = StudentFiles::default();
    } else if has_several_owners(&files) {
        problems = vec![message!(class_several_owners)];
        files = StudentFiles::default();
    } else if problems.is_empty() && !files.has_work() {
        problems.push(match student.uploads[0].path.exists() {
            true => message!(class_no_exercises),
            false => message!(class_not_found),
        });
    }

    let mut grades = Vec::new();
    for step in steps {
        let found = candidates(&files, step);
        grades.extend(if found.is_empty() { vec![without_file(&files, step)] } else { found });
    }
    let unused = files.files.iter().filter(|file| is_unused(file));
    let unused: Vec<String> = unused.map(|file| file.path.clone()).collect();
    if !unused.is_empty() && grades.iter().any(|grade| grade.file.is_none()) {
        problems.push(message!(class_unnamed_files { files: list_names(&unused, MAX_NAMED) }));
    }
    StudentGrades { name: student.name.clone(), problems, grades }
}

/// A grade for each different file that is named for `step`. The likeliest answer comes first.
fn candidates(files: &StudentFiles, step: &'static Step) -> Vec<Grade> {
    let named = files.files.iter().filter(|file| file.step == Some(step.id));
    let sources = named.map(|file| (file, files.source(file, step))).collect();
    let sources = sorted_by(sources, |&(file, ref source)| {
        let is_empty = source.as_ref().is_ok_and(|source| source.text().trim().is_empty());
        (is_empty, file_name(&file.original) != file_name(&step.file()), &file.path)
    });
    let mut seen = Vec::new();
    let mut grades = Vec::new();
    for (file, source) in sources {
        let is_prose = file.path.to_lowercase().ends_with(".txt")
            && source.as_ref().is_ok_and(|source| !source.contains("fn"));
        if is_prose || file.module_of.get() == Some(step.id) || seen.contains(&source) {
            continue;
        }
        seen.push(source.clone());
        let mut grade = Grade { file: Some(file.path.clone()), ..Grade::new(step) };
        match source {
            Ok(source) if source.is_starter(step) => {
                grade.verdict = Some(Verdict::NotStarted);
                grade.reason = message!(class_starter);
            }
            Ok(source) => grade.source = Some(source),
            Err(file) => {
                let finding = Finding::Unreadable(file);
                grade.set_feedback(Feedback::on(step, &Source::new(step, ""), finding));
            }
        }
        grades.push(grade);
    }
    grades
}

/// The grade of a step for which no file was found.
fn without_file(files: &StudentFiles, step: &'static Step) -> Grade {
    // It may be in a part that cannot be read, or in a hand-in that was not found.
    if !files.has_work() || (files.course.is_none() && !files.unreadable.is_empty()) {
        return Grade::new(step);
    }
    let lesson = format!("{}.md", step.stem());
    let was_deleted = files.files.iter().any(|file| file_name(&file.original) == lesson)
        || files.course.as_ref().is_some_and(|course| !course.predates(step));
    Grade {
        verdict: Some(if was_deleted { Verdict::Failing } else { Verdict::NotStarted }),
        reason: message!(class_not_handed_in { stem: step.stem() }),
        ..Grade::new(step)
    }
}

/// Whether this is Rust that names no step, and is neither a module nor a part of the course.
fn is_unused(file: &StudentFile) -> bool {
    FileKind::of(&file.original) == FileKind::Rust
        && file.step.or(file.module_of.get()).is_none()
        && !file.path.split('/').any(|name| ["src", "tests", "build.rs"].contains(&name))
}

/// Whether this is a platform's export of a whole class, given as if it were one student.
fn has_several_owners(files: &StudentFiles) -> bool {
    let owner = |name| Some(OwnedName::from_platform(name, &[])?.owner);
    let mut owners =
        files.files.iter().filter_map(|file| file.step.and(file.path.split('/').find_map(owner)));
    owners.next().is_some_and(|first| owners.any(|other| other != first))
}
