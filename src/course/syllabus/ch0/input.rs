//! Step 0.22.

use super::shared::*;
use crate::course::check::{CheckKind, ProgramInput};
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let model = ProbeCode::unlinked(|args| Ok(format!("{} plays X.\n", line(args).trim()).into()));
    let kind = CheckKind::Program {
        script: |args| {
            Ok(ProgramInput { input: vec![(line(args), false)], ..ProgramInput::command(&[]) })
        },
        read: printed,
    };
    let names = || listed(&["Ann", "Bo", "Li,Ming", "Ann,,", ",,Ann", "王芳"]);
    vec![
        Part::new("main", &[Param::Text("Ann")], names, model)
            .by(kind)
            .mistake("prints_nothing", prints_nothing)
            .mistake("keeps_the_line_end", |case| prints(case, "\n plays"))
            .mistake("no_name", |case| case.says(" plays X.\n"))
            .mistake("prints_more", |case| {
                !case.right() && case.yours().text().ends_with(case.expected().text())
            })
            .mistake("small_difference", differs_in_punctuation)
            .mistake("keeps_the_brackets", |case| {
                is_mended_by(case, |text| text.replace(['[', ']'], ""))
            })
            .mistake("prints_the_length", |case| {
                case.says(format!("{} plays X.\n", case.args.len() + 1))
            })
            .mistake("always_ann", |case| case.says("Ann plays X.\n")),
    ]
}

/// The line that the program gets. In a case, a comma stands for a space.
fn line(args: &mut Args) -> String {
    args.rest().join(" ").replace(',', " ") + "\n"
}
