//! All that is known of a class, for other programs. docs/teaching.md lists the fields.

use serde_json::{Value as Json, json};

use super::feedback::report;
use super::notes::{choices, label, troubles};
use super::summary::told;
use crate::class::hand_in::Answer;
use crate::class::marks::{Mark, Marks, Row};
use crate::class::roll::Student;
use crate::class::summary::Tally;
use crate::course::judge::Verdict;
use crate::course::syllabus::Step;
use crate::text::report::Role;

pub fn json(marks: &Marks, tallies: &[Tally]) -> String {
    let student = |row: &Row| {
        let steps = marks.steps.iter().zip(&row.hand_in.answers).zip(&row.marks);
        json!({
            "folder": row.student.name,
            "total": row.is_whole().then(|| row.total()),
            "notes": ([troubles(row, marks.steps), choices(row, marks.steps)].concat()),
            "steps": Vec::from_iter(steps.map(|((step, answer), mark)| cell(step, answer, mark))),
        })
    };
    let class = json!({
        "students": Vec::from_iter(marks.rows.iter().map(student)),
        "summary": Vec::from_iter(tallies.iter().map(tally)),
    });
    format!("{class:#}\n")
}

fn cell(step: &Step, answer: &Answer, mark: &Mark) -> Json {
    let failure = mark.feedback.as_ref().filter(|all| all.verdict() == Verdict::Failing);
    let file = if let Answer::Started { choice, .. } = answer { Some(&choice.path) } else { None };
    json!({
        "step": step.id,
        "verdict": label(mark.verdict),
        "file": file,
        "cause": failure.map(told),
        "tips": mark.feedback.as_ref().map_or(Vec::new(), |all| all.paragraphs(Role::Tip)),
        "report": report(step, answer, mark),
    })
}

fn tally(tally: &Tally) -> Json {
    let names = |students: &[&Student]| Json::from_iter(students.iter().map(|one| &*one.name));
    let causes = tally
        .causes
        .iter()
        .map(|cause| json!({ "cause": told(cause.example), "folders": names(&cause.students) }));
    let equal = tally
        .likenesses
        .iter()
        .map(|alike| json!({ "is_model": alike.is_model, "folders": names(&alike.students) }));
    json!({
        "step": tally.step.id,
        "passed": tally.count(Some(Verdict::Passed)),
        "failing": tally.count(Some(Verdict::Failing)),
        "not_started": tally.count(Some(Verdict::NotStarted)),
        "error": tally.count(None),
        "causes": Vec::from_iter(causes),
        "equal_answers": Vec::from_iter(equal),
    })
}
