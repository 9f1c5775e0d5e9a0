//! What one student is told.

use crate::class::grade::{Grade, StudentGrades};
use crate::class::naming::{file_name, printable};
use crate::course::judge::Verdict;
use crate::message::{ENGLISH, language};
use crate::text::style::Style;

/// The word in a cell of the table. Programs read it, so it is never translated.
pub fn label(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("error", |verdict| verdict.label(ENGLISH))
}

/// The text of a student's file. It names no classmate.
pub fn feedback(row: &StudentGrades, student: &str) -> String {
    let mut text = Style::PLAIN.prose(message!(class_feedback_head {
        student: printable(student),
        passed: row.passed(),
        steps: row.grades.len()
    }));
    for problem in &row.problems {
        text += &Style::PLAIN.prose(message!(class_feedback_problem { problem }));
    }
    for grade in &row.grades {
        text += &format!("\n{}", report(grade));
    }
    text
}

/// The verdict on one step, and all that explains it.
pub fn report(grade: &Grade) -> String {
    let Grade { step, reason, .. } = grade;
    let Some(feedback) = &grade.feedback else {
        let verdict = grade.verdict.map_or(label(None), |verdict| verdict.label(language()));
        return format!("{}\n", message!(class_feedback_bare { step, verdict, reason }));
    };
    let renamed = grade.file.as_ref().filter(|file| file_name(file) != file_name(&step.file()));
    let named = renamed.map(|file| message!(class_feedback_file { file: printable(file) }));
    let remark = grade.choice().or(named).map(|remark| Style::PLAIN.prose(remark));
    feedback.render(step, Style::PLAIN) + &remark.unwrap_or_default()
}
