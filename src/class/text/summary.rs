//! The whole class, for its teacher.

use super::notes::{name, some_of};
use crate::class::roll::Student;
use crate::class::summary::{Likeness, Tally};
use crate::course::judge::Verdict;
use crate::text::report::{Role, counted};
use crate::text::style::{Style, Tone, wrap};
use crate::tutor::Feedback;

const MAX_CAUSES: usize = 10;

pub fn summary(style: Style, students: usize, tallies: &[Tally]) -> String {
    let heading = |text: &str| format!("{}\n", style.paint(text, Tone::Strong));
    let class = counted(students, "student");
    let mut text = heading(&format!("{class:<16}passed  failing  not started  error"));
    for tally in tallies {
        let [passed, failing, not_started] =
            [Verdict::Passed, Verdict::Failing, Verdict::NotStarted]
                .map(|verdict| tally.count(Some(verdict)));
        let (step, errors) = (tally.step.to_string(), tally.count(None));
        text += &format!("{step:<16}{passed:>6}{failing:>9}{not_started:>13}{errors:>7}\n");
    }

    let mut causes = Vec::from_iter(
        tallies.iter().flat_map(|tally| tally.causes.iter().map(|cause| (tally.step, cause))),
    );
    causes.sort_by_key(|(_, cause)| std::cmp::Reverse(cause.students.len()));
    if !causes.is_empty() {
        text += &format!("\n{}", heading("To teach again: the commonest causes"));
    }
    for (step, cause) in causes.iter().take(MAX_CAUSES) {
        let (count, first) = (counted(cause.students.len(), "student"), &cause.students[0].name);
        let told = format!("`{}` is told: {}", name(first), told(cause.example));
        text += &format!("{step}, {count}\n{}\n", wrap(&told, style.width(), "  ", "  "));
    }

    let likenesses = Vec::from_iter(tallies.iter().flat_map(|tally| {
        tally.likenesses.iter().map(|likeness| format!("{}: {}", tally.step, alike(likeness)))
    }));
    if !likenesses.is_empty() {
        text += &format!(
            "\n{}",
            heading("Equal answers, comments and spacing aside. This changes no mark.")
        );
    }
    text.extend(likenesses.iter().map(|line| wrap(line, style.width(), "", "  ") + "\n"));
    text
}

/// The cause, or else the verdict.
pub fn told(feedback: &Feedback) -> String {
    let said = [Role::Cause, Role::Verdict].map(|role| feedback.paragraphs(role).join(" "));
    said.into_iter().find(|text| !text.is_empty()).unwrap_or_default()
}

fn alike(Likeness { students, is_model }: &Likeness) -> String {
    let names = some_of(students.iter().map(|Student { name, .. }| name), usize::MAX);
    format!("{names}, equal to {}", if *is_model { "the model answer" } else { "each other" })
}
