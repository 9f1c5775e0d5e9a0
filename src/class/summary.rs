//! How the class did on each step.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::grades::{Grade, StudentGrades};
use crate::course::judge::{Source, Verdict};
use crate::course::syllabus::Step;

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
}

/// A summary for each step. There is at least one row.
pub fn summarize(rows: &[StudentGrades]) -> Vec<StepSummary<'_>> {
    let summary = |(column, &Grade { step, .. }): (usize, _)| {
        let verdicts =
            [Some(Verdict::Passed), Some(Verdict::Failing), Some(Verdict::NotStarted), None];
        let has = |row: &StudentGrades, verdict| row.grades[column].verdict == verdict;
        let counts = verdicts.map(|verdict| rows.iter().filter(|row| has(row, verdict)).count());

        let count_tokens = |text: &str| Source::new(step, text).normalized_tokens().len();
        let min_tokens = count_tokens(&step.starter()) + MIN_ADDED_TOKENS;
        let is_long_step = count_tokens(step.model()) >= min_tokens;
        let mut equal_answers = group_by(rows, column, &|grade| {
            tokens(grade).filter(|tokens| is_long_step && tokens.len() >= min_tokens)
        });
        equal_answers.retain(|group| group.names.len() > 1 || group.is_model());
        StepSummary { step, counts, causes: group_by(rows, column, &cause), equal_answers }
    };
    rows[0].grades.iter().enumerate().map(summary).collect()
}

impl StudentGroup<'_> {
    /// Whether their answer is the model answer.
    pub fn is_model(&self) -> bool {
        let step = self.example.step;
        tokens(self.example) == Some(Source::new(step, step.model()).normalized_tokens())
    }
}

/// What identifies a failure: the mentor's name for it or, if the mentor knows none, the code.
fn cause(grade: &Grade) -> Option<Vec<&str>> {
    let feedback = grade.feedback.as_ref().filter(|_| grade.verdict == Some(Verdict::Failing))?;
    let finding = feedback.findings.first().map(|name| vec![name.as_str()]);
    Some(finding.or_else(|| tokens(grade)).unwrap_or_default())
}

fn tokens(grade: &Grade) -> Option<Vec<&str>> {
    grade.source.as_ref().map(Source::normalized_tokens)
}

/// The students whose grades in `column` have the same key. The largest group comes first.
fn group_by<'a>(
    rows: &'a [StudentGrades],
    column: usize,
    key: &dyn Fn(&'a Grade) -> Option<Vec<&'a str>>,
) -> Vec<StudentGroup<'a>> {
    let mut groups = HashMap::new();
    for row in rows {
        let example = &row.grades[column];
        let Some(key) = key(example) else { continue };
        let group = groups.entry(key).or_insert(StudentGroup { names: Vec::new(), example });
        group.names.push(row.name.clone());
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_unstable_by_key(|group| (Reverse(group.names.len()), group.names[0].clone()));
    groups
}
