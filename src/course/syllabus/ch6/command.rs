//! Step 6.4. The file is built as a program, and started once for each case.

use std::ffi::OsString;

use crate::course::check::{CheckKind, ProbeCode, ProgramInput, Ran};
use crate::course::syllabus::prelude::*;

/// In a case, these words stand for an argument that is not Unicode, and for an empty one.
const NOT_UNICODE: &str = "%FF";
const EMPTY: &str = "%EMPTY";

pub fn parts() -> Vec<Part> {
    let spirals = part(good_arguments)
        .mistake("counts_its_own_name", |case| case.yours()["code"] == 2.into())
        .mistake("prints_nothing", |case| {
            case.yours()["code"] == 0.into() && case.yours()["stdout"].is("nothing")
        })
        .mistake("extra_line_end", |case| match &case.expected()["stdout"] {
            Value::Text(text) => case.yours()["stdout"].text() == format!("{text}\n"),
            _ => !case.right(),
        })
        .mistake("ignores_cw", |case| case.answers(case.word(0)))
        .mistake("swapped", |case| {
            let (rows, cols) = case.size();
            case.answers(&format!("{cols}x{rows} {}", case.word(1)))
        })
        .mistake("refuses_100", |case| case.right() != case.args.contains("100"))
        .mistake("remarks_on_stderr", |case| differs_in(case, "stderr"));
    let refusals = part(bad_arguments)
        .mistake("panics", |case| {
            case.right() || matches!(case.answer.result, Err(Crash::Panic { .. }))
        })
        .mistake("helps_unasked", |case| {
            case.right() || (case.args.contains("-h") && case.yours()["stdout"].is("usage"))
        })
        .mistake("complains_on_stdout", |case| case.right() || case.yours()["stdout"].is("usage"))
        .mistake("wrong_exit_code", |case| differs_in(case, "code"))
        .mistake("no_usage", |case| differs_in(case, "stderr"))
        .mistake("ignores_extra_words", |case| {
            case.right() || (case.returned() && !case.word(1).is_empty())
        })
        .mistake("accepts_any_side", |case| {
            case.right()
                || case.args.split(['x', ' ']).any(|side| ["0", "101", "259"].contains(&side))
        });
    let help = part(|| listed(&["--help"])).mistake("help_is_no_error", Case::returned);
    let not_unicode = part(|| vec![NOT_UNICODE.into(), format!("3 {NOT_UNICODE}")])
        .mistake("needs_unicode", |case| !case.returned())
        .mistake("ignores_extra_words", Case::returned);
    vec![spirals, refusals, help, not_unicode]
}

fn part(cases: fn() -> Vec<String>) -> Part {
    let model = ProbeCode::unlinked(|args| {
        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let code = ch6::command::run(&args.rest(), &mut stdout, &mut stderr);
        let [stdout, stderr] =
            [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(read(&Ran { code: code.expect("a `Vec` takes any text").into(), stdout, stderr }))
    });
    let kind = CheckKind::Program {
        script: |args| {
            let args = args.rest().into_iter().map(argument).collect();
            Ok(ProgramInput { args, ..ProgramInput::command(&[]) })
        },
        read: |_, ran| read(ran),
    };
    Part::new("main", &[Param::Words("arguments", "")], cases, model).by(kind)
}

fn argument(word: &str) -> OsString {
    match word {
        #[cfg(unix)]
        NOT_UNICODE => std::os::unix::ffi::OsStringExt::from_vec(vec![0xff]),
        #[cfg(windows)]
        NOT_UNICODE => std::os::windows::ffi::OsStringExt::from_wide(&[0xd800]),
        EMPTY => OsString::new(),
        _ => word.into(),
    }
}

/// A complaint is the learner's to word, so any text with `usage` in it counts as the same.
fn read(ran: &Ran) -> Value {
    let stream = |text: &str, otherwise| match text {
        "" => record!(nothing).into(),
        _ if text.to_lowercase().contains("usage") => record!(usage).into(),
        _ => otherwise,
    };
    let stdout = stream(&ran.stdout, abridged(&ran.stdout));
    record!(ran { code: ran.code, stdout, stderr: stream(&ran.stderr, record!(remark).into()) })
        .into()
}

/// Whether all is right, or all but this field.
fn differs_in(case: &Case, field: &str) -> bool {
    let is_right = |other| other == field || case.yours()[other] == case.expected()[other];
    ["code", "stdout", "stderr"].into_iter().all(is_right)
}

fn good_arguments() -> Vec<String> {
    let sizes = "2 1 3 1x2 2x1 2x3 3x2 4x4 3x7 10 12x9 1x100 100x1 100";
    combined(&listed(sizes.split(' ')), "", &["", " cw"])
}

fn bad_arguments() -> Vec<String> {
    let mut cases =
        listed(&["", "five", "0", "101", "-3", "2.5", "x", "3x", "x3", "0x3", "3x0", "101x3"]);
    cases.extend(listed(&[
        "3x101",
        "3xfive",
        "2x3x4",
        "99999999999999999999999",
        "五",
        "cw",
        "cw 3",
    ]));
    cases.extend(listed(&[
        "3 4",
        "3 ccw",
        "3 cw cw",
        "3 cw 4",
        "0 cw",
        "--helpful",
        "--help 3",
        "3 --help",
    ]));
    cases.extend(listed(&["-h", "3X7", "3 CW", "259", EMPTY]));
    cases
}
