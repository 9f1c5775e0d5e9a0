//! How the class did on each step.

use std::cmp::Reverse;

use super::grade::{Grade, StudentGrades};
use crate::course::judge::{Source, Verdict};
use crate::course::syllabus::Step;
use crate::probe::sorted_by;

/// Two people may write the same short answer by chance. So answers are compared only if they, and
/// the model answer, add this many tokens to the starter.
const MIN_ADDED_TOKENS: usize = 120;

pub struct StepSummary<'a> {
    pub step: &'static Step,
    /// How many students passed, are failing, have not started, and have no verdict.
    pub counts: [usize; 4],
    /// Those who fail for the same reason. The largest group comes first.
    pub causes: Vec<StudentGroup<'a>>,
    /// Those whose answers are equal to each other or to the model, comments and spacing aside.
    pub equal_answers: Vec<StudentGroup<'a>>,
}

pub struct StudentGroup<'a> {
    pub names: Vec<String>,
    /// The grade of the first of them.
    pub example: &'a Grade,
    /// What they have in common.
    key: Vec<&'a str>,
}

/// A summary for each step. There is at least one row.
pub fn summarize(rows: &[StudentGrades]) -> Vec<StepSummary<'_>> {
    let mut summaries = Vec::new();
    for (column, &Grade { step, .. }) in rows[0].grades.iter().enumerate() {
        let verdicts =
            [Some(Verdict::Passed), Some(Verdict::Failing), Some(Verdict::NotStarted), None];
        let count =
            |verdict| rows.iter().filter(|row| row.grades[column].verdict == verdict).count();

        let count_tokens = |text: &str| Source::new(step, text).normalized_tokens().len();
        let min_tokens = count_tokens(&step.starter()) + MIN_ADDED_TOKENS;
        let is_long_step = count_tokens(step.model()) >= min_tokens;
        let mut equal_answers = group_by(rows, column, tokens);
        equal_answers.retain(|it| {
            is_long_step && it.key.len() >= min_tokens && (it.names.len() > 1 || it.is_model())
        });
        let causes = group_by(rows, column, cause);
        summaries.push(StepSummary { step, counts: verdicts.map(count), causes, equal_answers });
    }
    summaries
}

impl StudentGroup<'_> {
    /// Whether their answer is the model answer.
    pub fn is_model(&self) -> bool {
        let step = self.example.step;
        self.key == Source::new(step, step.model()).normalized_tokens()
    }
}

/// What identifies a failure: the mentor's name for it or, if the mentor knows none, the code.
fn cause(grade: &Grade) -> Option<Vec<&str>> {
    let finding = grade.failure()?.findings.first().map(|name| vec![name.as_str()]);
    Some(finding.or_else(|| tokens(grade)).unwrap_or_default())
}

fn tokens(grade: &Grade) -> Option<Vec<&str>> {
    grade.source.as_ref().map(Source::normalized_tokens)
}

/// The students whose grades in `column` have the same key. The largest group comes first.
fn group_by(
    rows: &[StudentGrades],
    column: usize,
    key: fn(&Grade) -> Option<Vec<&str>>,
) -> Vec<StudentGroup<'_>> {
    let mut groups: Vec<StudentGroup> = Vec::new();
    for StudentGrades { name, grades, .. } in rows {
        let example = &grades[column];
        let Some(key) = key(example) else { continue };
        match groups.iter_mut().find(|group| group.key == key) {
            Some(group) => group.names.push(name.clone()),
            None => groups.push(StudentGroup { names: vec![name.clone()], example, key }),
        }
    }
    largest_first(groups)
}

/// Groups of the same size stay in their order.
pub fn largest_first(groups: Vec<StudentGroup>) -> Vec<StudentGroup> {
    sorted_by(groups, |group| Reverse(group.names.len()))
}
