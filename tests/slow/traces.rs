//! `trace STEP`, `trace FILE.rs` and `try FILE.rs`, into a pipe.

use std::fs;

use arraycade::course::judge::{Finding, Judge, Source, Subject};
use arraycade::course::syllabus::{STEPS, Step};
use arraycade::course::trace::{example, trace_case};

use crate::course::{CACHE, Course, step};
use crate::support::{Ran, assert_has, feed, files, root, snapshot};

/// Traces each answer that compiles on its failing case, or else on an example.
fn assert_traced(answers: Vec<(&Step, String)>, may_fail: bool) {
    let judge = Judge::new(CACHE.clone());
    let mut faults = Vec::new();
    let mut whole = 0;
    for (step, text) in &answers {
        let source = Source::new(step, text);
        let parts = step.parts();
        let Some(last) = parts.iter().rposition(|part| part.can_be_traced()) else { continue };
        let finding = may_fail.then(|| judge.judge(step, &source, &|| false).unwrap().finding);
        let (part, args, plain) = match finding {
            Some(Finding::Failed(it)) => (it.part, it.shown.args, it.shown.answer),
            Some(Finding::DoesNotCompile(_)) => continue,
            _ => {
                let part = parts.iter().position(|part| part.name == step.name).unwrap_or(last);
                let args = example(&parts[part]);
                let mut subject =
                    Subject::build(&judge.compiler, step, &source, &|| false).unwrap();
                let plain = subject.call(part, &args, &|| false).unwrap();
                (part, args, plain)
            }
        };
        let name = format!("{step} {args}");
        let Ok(trace) = trace_case(&judge.compiler, step, &source, part, &args, &|| false) else {
            faults.push(format!("{name}: no trace"));
            continue;
        };
        whole += usize::from(trace.run.result.is_some());
        if trace.differs || parts[part].is_call() && trace.run.differs_from(&plain.result) {
            faults.push(format!("{name}: {:?}, not {:?}", trace.run.result, plain.result));
        } else if trace.events.is_empty()
            || !trace.untraced.is_empty() && !text.contains("const fn")
        {
            faults.push(format!("{name}: not traced: {:?}", trace.untraced));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // A trace that is cut has no result to compare.
    assert!(whole * 100 >= answers.len() * 90, "{whole} of {}", answers.len());
}

#[test]
fn model_answers_are_traced_with_the_same_result() {
    assert_traced(STEPS.iter().map(|step| (step, step.model().into())).collect(), false);
}

#[test]
fn plain_answers_are_traced_with_the_same_result() {
    let path = |step: &Step| root().join(format!("tests/arraycade/plain/{}.rs", step.stem()));
    let answers = STEPS.iter().map(|step| (step, fs::read_to_string(path(step)).unwrap()));
    assert_traced(answers.collect(), false);
}

#[test]
fn attempts_are_traced_with_the_same_result() {
    let folder = root().join("tests/arraycade/attempts");
    let table = fs::read_to_string(folder.join("attempts.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let attempts = rows.filter(|row| row[1] != "compile").map(|row| {
        (step(row[0].split('-').next().unwrap()), fs::read_to_string(folder.join(row[0])).unwrap())
    });
    assert_traced(attempts.collect(), true);
}

/// Runs `try` or `trace` on a file with this text.
fn run_file(course: &Course, command: &str, text: &str, input: &str) -> Ran {
    fs::write(course.root.join("My File.rs"), text).unwrap();
    feed(course.program().args([command, "My File.rs"]), input)
}

#[test]
fn awkward_syntax_is_traced() {
    let text = fs::read_to_string(root().join("tests/arraycade/traced/syntax.rs")).unwrap();
    let ran = run_file(&Course::warm(), "trace", &text, "");
    assert!(
        ran.out.ends_with("printed: drop first\n\nThe program has ended.\n"),
        "{}{}",
        ran.out,
        ran.err
    );
    for wanted in ["shared = RefCell { value: 2 }", "own = own 3", "数 = 4", "`add` returns 3"] {
        assert_has(&ran.out, wanted);
    }
}

#[test]
fn ownership_is_shown() {
    let text = r#"struct Pet { name: String, age: u8 }

fn older(pet: &mut Pet) {
    pet.age += 1;
}

fn main() {
    let name = String::from("Bo");
    let mut pet = Pet { name, age: 1 };
    let same = &mut pet;
    older(same);
    let word: &str = &pet.name;
    println!("{word}");
    let spare = vec![1];
    if pet.age > 5 {
        drop(spare);
    }
    let later;
    later = pet.name;
    let spare = later.len();
}
"#;
    snapshot("trace_ownership", &run_file(&Course::warm(), "trace", text, "").out);
}

#[test]
fn a_failing_step_is_traced_on_its_smallest_case_and_stays_as_it_is() {
    let course = Course::warm();
    let mut transcript = String::new();
    for (id, attempt, args) in [
        ("1.4", "1.4-writes-to-a-copy", ""),
        ("1.4", "1.4-subtracts-before-check", ""),
        ("1.4", "1.4-subtracts-before-check", "XO./.../... 3 X"),
        ("1.1", "1.1-divides-cell-directly", "row_col 3"),
    ] {
        let text = fs::read(root().join(format!("tests/arraycade/attempts/{attempt}.rs"))).unwrap();
        course.write(id, text);
        let before = files(&course.root.join("exercises"));
        transcript += &course.run(format!("trace {id} {args}").trim()).out;
        assert_eq!(files(&course.root.join("exercises")), before);
    }
    snapshot("trace_steps", &transcript);
}

#[test]
fn modules_and_dialogues_are_followed() {
    let course = Course::warm();
    course.write("1.3", "mod lines;\npub use crate::lines::win;\n");
    fs::write(course.path("1.3").with_file_name("lines.rs"), step("1.3").model()).unwrap();
    let out = course.run("trace win XXX/OO./... X").out;
    assert_has(&out, "exercises/ch1_tic_tac_toe/lines.rs:\n");
    assert_has(&out, "`win` returns true");
    course.solve("1.6");
    assert_has(&course.run("trace 1.6 5").out, "printed: Cell for X (1 to 9):");
    course.solve("5.1");
    let out = course.run("trace 5.1 record .../.../... 0,0 1,1").out;
    assert_has(&out, "grid = X../.O./...");
    course.solve("5.2");
    assert_has(&course.run("trace 5.2 undo").out, "self.undone = [");
    course.solve("4.4");
    assert_has(&course.run("trace 4.4 XO./XO./...").out, "position = &XO./XO./X..");
}

#[test]
fn what_a_trace_cannot_show_is_said() {
    let course = Course::warm();
    let spawn = "std::thread::spawn(|| println!(\"a\")).join().unwrap();";
    for (text, wanted) in [
        ("fn main() {\nlet mut n = 0;\nwhile n < 5 {\nn *= 2;\n}\n}", "keep repeating: 3, 4."),
        ("fn main() {\nloop {}\n}", "cut after 5,000 events"),
        ("fn main() {\nfor n in 0..9000 {}\n}", "The run is longer"),
        ("fn f(n: u64) -> u64 {\nf(n + 1) + 1\n}\nfn main() { f(0); }", "does not come to an end"),
        ("const fn one() -> u8 { 1 }\nfn main() { one(); }", "`one` cannot be traced"),
        (&format!("fn main() {{ {spawn} }}"), "Only one thread is shown"),
        ("fn main() { println!(\"{}\", column!()); }", "behaved differently"),
        ("fn main() {\nlet mut v = vec![7; 500];\nv[400] = 8;\n}", "7, 7, 8, 7, 7"),
        (
            "fn main() {\nlet v = [1];\nv[v.len()];\n}",
            "values:\n   3  v[v.len()];\n          v = [1]",
        ),
    ] {
        assert_has(&run_file(&course, "trace", text, "").out, wanted);
    }
}

#[test]
fn a_file_reads_its_input() {
    let course = Course::warm();
    let asks = "fn main() { print!(\"Name? \"); let mut s = String::new();\n\
                std::io::stdin().read_line(&mut s).unwrap();\nprintln!(\"Hi {}\", s.trim()); }";
    assert_eq!(run_file(&course, "try", asks, "Ann #1\n").out, "Name? Ann #1\nHi Ann #1\n");
    assert_has(&run_file(&course, "trace", asks, "Ann\n").out, "s = \"Ann\\n\"");
    // In a script, it takes only the lines that it asks for.
    let script = feed(&mut course.program(), "try \"My File.rs\"\nBo\nspiral 1\n");
    assert_eq!(script.out, "Name? Bo\nHi Bo\n  1\n");
    for source in ["std::io::stdin()", "{ let input: std::io::Stdin = std::io::stdin(); input }"] {
        let counts =
            format!("fn main() {{ let n = {source}.lines().count(); println!(\"={{n}}\"); }}");
        assert_has(&run_file(&course, "try", &counts, "a\n\nb\n").out, "=3");
        assert_has(&run_file(&course, "trace", &counts, "a\n\nb\n").out, "n = 3");
    }
}

#[test]
fn what_cannot_be_run_gets_a_clear_error() {
    let course = Course::warm();
    for (text, wanted) in [
        ("pub fn win() {}", "has no `fn main`"),
        ("fn main() { let x: u8 = \"a\"; }", "--> My File.rs:1:25"),
        ("fn main() { println!(env!(\"PATH\")); }", "PATH"),
    ] {
        for command in ["try", "trace"] {
            assert_has(&run_file(&course, command, text, "").err, wanted);
        }
    }
    let ran = run_file(&course, "try", "fn main() { panic!(\"oh\"); }", "");
    assert_has(&ran.out, "oh");
    assert_eq!(ran.code, 1);
    course.write("1.1", "fn");
    for (line, wanted) in [
        ("trace none.rs", "there is no file"),
        ("trace mine", "`trace ai mine`"),
        ("trace 1.1", "does not compile"),
        ("trace 1.3 a b c", "cannot run on that"),
        ("trace 6.1", "is about tests"),
    ] {
        assert_has(&course.run(line).err, wanted);
    }
}

#[test]
fn an_untouched_starter_is_traced_and_stays_not_started() {
    let course = Course::warm();
    for (line, wanted) in [
        ("trace 0.11 100", "rest = 10"),
        ("trace 0.11", "count = 1"),
        ("trace 6.2", "board"),
        ("trace 1.3", "todo!"),
    ] {
        assert_has(&course.run(line).out, wanted);
    }
    assert_has(&course.run("check 0.11").out, "not started");
}

#[test]
fn a_lessons_examples_become_files_and_replace_none() {
    let course = Course::warm();
    assert_has(&course.run("lesson 5.1 examples").out, "Saved playground/record1.rs");
    assert_has(&course.run("trace playground/record1.rs").out, "The program has ended.");
    let path = course.root.join("playground/record1.rs");
    fs::write(&path, "changed").unwrap();
    assert_has(&course.run("lesson 5.1 examples").out, "Kept playground/record1.rs");
    assert_eq!(fs::read_to_string(path).unwrap(), "changed");
}

#[test]
fn the_lines_that_did_not_run_are_known() {
    let text = "use arraycade::ch1::*;\npub fn win(board: &Board, mark: Mark) -> bool {\n\
                if board[0] == Some(mark) {\nreturn unused();\n}\nfalse\n}\n\
                fn unused() -> bool {\ntrue\n}";
    let source = Source::new(step("1.3"), text);
    let compiler = Judge::new(CACHE.clone()).compiler;
    let trace = trace_case(&compiler, step("1.3"), &source, 0, ".../.../... X", &|| false);
    assert_eq!(trace.unwrap().lines_not_run, [(0, 4)]);
}
