//! What one student is told.

use super::notes::{label, name, taken, troubles};
use crate::class::hand_in::Answer;
use crate::class::marks::{Mark, Row};
use crate::course::syllabus::Step;
use crate::text::style::Style;

/// The text of a student's file. It names no classmate.
pub fn feedback(row: &Row, steps: &[&Step], student: &str) -> String {
    let mut head = format!(
        "Feedback for {}\n{} of {} steps passed.\n",
        name(student),
        row.total(),
        steps.len()
    );
    for trouble in troubles(row, steps) {
        head += &format!("About your hand-in: {trouble}.\n");
    }
    let mut text = Style::PLAIN.prose(&head);
    for ((step, answer), mark) in steps.iter().zip(&row.hand_in.answers).zip(&row.marks) {
        text += &format!("\n{}", report(step, answer, mark));
    }
    text
}

/// The verdict on one step, and all that explains it.
pub fn report(step: &Step, answer: &Answer, mark: &Mark) -> String {
    let Some(feedback) = &mark.feedback else {
        let why = match answer {
            Answer::Absent { .. } => format!("{}.rs was not handed in.", step.stem()),
            Answer::Starter => "The file is still the starter.".to_string(),
            _ => "It could not be checked.".to_string(),
        };
        return format!("{step}: {}. {why}\n", label(mark.verdict));
    };
    let mut text = feedback.render(step, Style::PLAIN);
    if let Answer::Started { choice, .. } = answer {
        text += &Style::PLAIN.prose(&match taken(choice) {
            Some(taken) => format!("The check {taken}."),
            None if choice.path.rsplit('/').next() == step.file().rsplit('/').next() => {
                String::new()
            }
            None => format!("The file that was checked is `{}`.", name(&choice.path)),
        });
    }
    text
}
