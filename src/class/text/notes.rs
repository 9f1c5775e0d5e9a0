//! What was found in the hand-ins, and what was not.

use crate::class::archive::{Fault, MAX_ENTRIES, MAX_NESTING, MAX_PACKED, MAX_UNPACKED};
use crate::class::files::Trouble;
use crate::class::hand_in::{Answer, Choice, Reason};
use crate::class::marks::{Marks, Row};
use crate::course::judge::Verdict;
use crate::course::syllabus::Step;
use crate::text::report::{sanitize, thousands};

/// The word in a cell of the table.
pub fn label(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("error", Verdict::label)
}

/// Someone's name or path, on one line and with no control over the terminal.
pub fn name(text: &str) -> String {
    sanitize(&text.replace('\n', " "), 1)
}

/// The first few of `names`, and how many more there are.
pub fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a String>, most: usize) -> String {
    let more = names.len().saturating_sub(most);
    let first = Vec::from_iter(names.take(most).map(|text| format!("`{}`", name(text)))).join(", ");
    if more == 0 { first } else { format!("{first} and {more} more") }
}

pub fn strays(names: &[String]) -> String {
    format!("left out, as no student's work: {}", some_of(names.iter(), 10))
}

/// Advice for a run on one hand-in, if that has rival answers in several folders.
pub fn whole_class(marks: &Marks) -> Option<String> {
    let [row] = &marks.rows[..] else { return None };
    let folder = |path: &String| path.rsplit_once('/').map(|(folder, _)| folder.to_string());
    let is_spread = |answer: &Answer| match answer {
        Answer::Started { choice: Choice { path, rivals: Some((others, _)) }, .. } => {
            others.iter().any(|other| folder(other) != folder(path))
        }
        _ => false,
    };
    let advice =
        "that was graded as one student; a class must be unpacked, and named like `class/*`";
    row.hand_in.answers.iter().any(is_spread).then(|| advice.to_string())
}

/// For each step where several files could be the answer, which was taken and why.
pub fn choices(row: &Row, steps: &[&Step]) -> Vec<String> {
    let said = steps.iter().zip(&row.hand_in.answers).filter_map(|(step, answer)| match answer {
        Answer::Started { choice, .. } => Some(format!("step {}: {}", step.id, taken(choice)?)),
        _ => None,
    });
    said.collect()
}

pub fn taken(Choice { path, rivals }: &Choice) -> Option<String> {
    let (others, reason) = rivals.as_ref()?;
    let why = match reason {
        Reason::InPlace => "it is where the course keeps that step",
        Reason::Newest => "it was changed last",
        Reason::Plainest => "it has the step's own name, or is nearer to the top",
        Reason::LastByName => "they are of one age, and its name comes last",
    };
    Some(format!("took `{}` and not {}, because {why}", name(path), some_of(others.iter(), 3)))
}

/// All that kept a student's work from being read or judged.
pub fn troubles(row: &Row, steps: &[&Step]) -> Vec<String> {
    let mut said = Vec::from_iter(row.hand_in.troubles.iter().take(3).map(trouble));
    if said.is_empty() && !row.hand_in.has_work {
        said.push(match row.student.places[0].exists() {
            true => "it is not a course, and has no file named like `ex1_3_win.rs`".to_string(),
            false => "it is not a course: no folder or zip fits that name".to_string(),
        });
    }
    if !row.hand_in.unnamed.is_empty() {
        let files = some_of(row.hand_in.unnamed.iter(), 3);
        said.push(format!(
            "no step was checked with {files}; an answer needs a name like `ex1_3_win.rs`"
        ));
    }
    let mut errors = steps.iter().zip(&row.marks);
    said.extend(
        errors.find_map(|(step, mark)| Some(format!("step {step}: {}", mark.error.as_ref()?))),
    );
    said
}

fn trouble(Trouble { path, fault }: &Trouble) -> String {
    let why = match fault {
        Fault::Damaged => "it is damaged, or is no zip; ask for it again".to_string(),
        Fault::HasPassword => "it has a password; unpack it first".to_string(),
        Fault::OtherFormat => "only plain zips are read; unpack it first".to_string(),
        Fault::TooLarge => format!(
            "it is past the limit of {} MiB, or of {} MiB of Rust and inner zips; unpack it first",
            MAX_PACKED >> 20,
            MAX_UNPACKED >> 20
        ),
        Fault::TooManyEntries => format!(
            "it is past the limit of {} files; take out the exercises first",
            thousands(MAX_ENTRIES as u64)
        ),
        Fault::TooDeep => {
            format!("it is past the limit of {MAX_NESTING} zips inside each other; unpack it first")
        }
        Fault::System(said) => said.clone(),
    };
    match path.is_empty() {
        true => format!("it cannot be read: {why}"),
        false => format!("`{}` cannot be read: {why}", name(path)),
    }
}
