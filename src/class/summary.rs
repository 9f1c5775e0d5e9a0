//! How the class did on one step.

use std::collections::HashMap;
use std::hash::Hash;

use super::marks::Marks;
use super::roll::Student;
use crate::course::judge::{Source, Verdict};
use crate::course::syllabus::Step;
use crate::tutor::Feedback;

/// Two people may well write the same by chance, unless the step and their answers
/// add this many tokens to the starter.
const LONG_ENOUGH: usize = 120;

pub struct Tally<'a> {
    pub step: &'static Step,
    verdicts: Vec<Option<Verdict>>,
    /// The commonest first.
    pub causes: Vec<Cause<'a>>,
    pub likenesses: Vec<Likeness<'a>>,
}

/// Students who fail for the same reason.
pub struct Cause<'a> {
    pub students: Vec<&'a Student>,
    /// What the first of them is told.
    pub example: &'a Feedback,
}

/// Students whose answers are equal, comments and spacing aside.
pub struct Likeness<'a> {
    pub students: Vec<&'a Student>,
    pub is_model: bool,
}

impl<'a> Tally<'a> {
    /// One for each step.
    pub fn all(marks: &'a Marks) -> Vec<Tally<'a>> {
        let tally = |(column, &step): (usize, &&'static Step)| Tally {
            step,
            verdicts: marks.rows.iter().map(|row| row.marks[column].verdict).collect(),
            causes: causes(marks, column),
            likenesses: likenesses(marks, column),
        };
        marks.steps.iter().enumerate().map(tally).collect()
    }

    /// How many students have this verdict, or have none.
    pub fn count(&self, verdict: Option<Verdict>) -> usize {
        self.verdicts.iter().filter(|&&theirs| theirs == verdict).count()
    }
}

fn causes<'a>(marks: &'a Marks, column: usize) -> Vec<Cause<'a>> {
    let failures = marks.rows.iter().filter_map(|row| {
        let feedback = row.marks[column].feedback.as_ref()?;
        // Where the mentor knows no cause, those who get the same verdict line belong together.
        let reason = feedback.findings.first().unwrap_or(&feedback.lines[0].text);
        (feedback.verdict() == Verdict::Failing).then_some((reason, (row.student, feedback)))
    });
    let cause = |(_, group): (_, Vec<(_, _)>)| Cause {
        example: group[0].1,
        students: group.into_iter().map(|(student, _)| student).collect(),
    };
    groups(failures).into_iter().map(cause).collect()
}

fn likenesses<'a>(marks: &'a Marks, column: usize) -> Vec<Likeness<'a>> {
    let step = marks.steps[column];
    let (starter, model) = (Source::new(step, &step.starter()), Source::new(step, step.model()));
    let (least, model) =
        (starter.normalized_tokens().len() + LONG_ENOUGH, model.normalized_tokens());
    if model.len() < least {
        return Vec::new();
    }
    let answers = marks.rows.iter().filter_map(|row| {
        let normalized_tokens = row.hand_in.answers[column].source()?.normalized_tokens();
        (normalized_tokens.len() >= least).then_some((normalized_tokens, row.student))
    });
    let likeness =
        |(normalized_tokens, students)| Likeness { students, is_model: normalized_tokens == model };
    let all = groups(answers).into_iter().map(likeness);
    all.filter(|likeness| likeness.is_model || likeness.students.len() > 1).collect()
}

/// The values of each key. The largest group comes first, and otherwise the earliest.
fn groups<K: Clone + Eq + Hash, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for (key, value) in pairs {
        let place = *places.entry(key.clone()).or_insert(groups.len());
        if place == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[place].1.push(value);
    }
    groups.sort_by_key(|(_, values)| std::cmp::Reverse(values.len()));
    groups
}
