//! The whole class, for its teacher.

use crate::class::grade::{Grade, StudentGrades};
use crate::class::naming::{list_names, printable};
use crate::class::summary::{StudentGroup, largest_first, summarize};
use crate::message::Message;
use crate::text::report::Role;
use crate::text::style::{Style, Tone};

const MAX_CAUSES: usize = 10;

pub fn summary(style: Style, rows: &[StudentGrades]) -> String {
    let class = message!(class_size { count: rows.len() });
    let head = format!("{class:<16}{}", message!(class_summary_columns));
    let mut lines = vec![style.paint(head, Tone::Strong)];
    let mut causes = Vec::new();
    let mut equal = Vec::new();
    for summary in summarize(rows) {
        causes.extend(summary.causes);
        equal.extend(summary.equal_answers);
        let step = summary.step.to_string();
        let [passed, failing, not_started, errors] = summary.counts;
        lines.push(format!("{step:<16}{passed:>6}{failing:>9}{not_started:>13}{errors:>7}"));
    }
    let heading = |text: Message| format!("\n{}", style.paint(text, Tone::Strong));

    lines.extend(causes.first().map(|_| heading(message!(class_causes_heading))));
    for StudentGroup { names, example, .. } in largest_first(causes).iter().take(MAX_CAUSES) {
        let cause = cause_text(example).unwrap_or_default();
        let told = message!(class_cause_example { student: printable(&names[0]), cause });
        lines.push(message!(class_cause { step: example.step, count: names.len() }).to_string());
        lines.push(style.wrap(told, "  ", "  "));
    }

    lines.extend(equal.first().map(|_| heading(message!(class_equal_heading))));
    for group in equal {
        let step = group.example.step;
        let students = list_names(&group.names, usize::MAX);
        let line = match group.is_model() {
            true => message!(class_equal_to_model { step, students }),
            false => message!(class_equal_to_each_other { step, students }),
        };
        lines.push(style.wrap(line, "", "  "));
    }
    lines.join("\n") + "\n"
}

/// For a file that fails: the cause if one is known, and otherwise the verdict line.
pub fn cause_text(grade: &Grade) -> Option<String> {
    let feedback = grade.failure()?;
    let texts = [Role::Cause, Role::Verdict].map(|role| feedback.paragraphs(role).join(" "));
    texts.into_iter().find(|text| !text.is_empty())
}
