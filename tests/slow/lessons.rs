//! The lessons' Rust compiles, their questions have the right answers, and their links to the Rust Book lead somewhere.

use std::fs;
use std::path::Path;
use std::process::Command;

use arraycade::course::syllabus::{Question, STEPS, Term};

use crate::course::Course;
use crate::support::{blocks, feed, links, pages};

#[test]
fn links_to_the_book_lead_somewhere() {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().unwrap().stdout;
    let book =
        Path::new(String::from_utf8(sysroot).unwrap().trim()).join("share/doc/rust/html/book");
    for (path, text) in pages() {
        for link in
            links(&text).filter_map(|link| link.strip_prefix("https://doc.rust-lang.org/book/"))
        {
            let (page, anchor) = link.split_once('#').unwrap_or((link, "mdbook-content"));
            let html = fs::read_to_string(book.join(page)).unwrap_or_default();
            let is_redirect = html.contains("http-equiv=\"refresh\"");
            assert!(!is_redirect && html.contains(&format!("id=\"{anchor}\"")), "{path}: {link}");
        }
    }
}

#[test]
fn the_rust_in_the_lessons_compiles_and_its_assertions_hold() {
    let course = Course::new();
    let pages = STEPS.iter().flat_map(|step| step.hints().into_iter().chain([step.text()]));
    let pages = pages.chain(Term::all().into_iter().map(|term| term.text));
    let examples = pages.flat_map(|page| blocks(page, "rust"));
    // An example that has a `main` is a whole file, so no statement may stand outside it.
    let wrap = |block: &str| match block.contains("fn main(") {
        true => format!("{{ mod file {{\n{block}}} }}\n"),
        false => format!("{{\n{block}}}\n"),
    };
    let main: String = examples.map(wrap).collect();
    fs::write(course.root.join("src/main.rs"), format!("fn main() {{\n{main}}}\n")).unwrap();
    let ran = course.cargo(&["run"]);
    assert_eq!(ran.code, 0, "{}", ran.err);
}

/// A question as a module of one program, which spares a call of the compiler for each.
struct Compiled {
    module: String,
    question: Question,
    /// The compiler's first error, from the word `error` on.
    error: Option<String>,
}

/// Builds a program that runs the question named by `QUESTION`. Those that fail are left out.
fn compile_questions(course: &Course) -> Vec<Compiled> {
    let mut all = Vec::new();
    for step in STEPS.iter() {
        for (number, question) in (1..).zip(step.questions()) {
            let module = format!("{}_{number}", step.stem());
            let code = question.program().replace("crate::", &format!("crate::{module}::"));
            let run = "pub fn run() -> std::process::ExitCode { std::process::Termination::report(main()) }";
            fs::write(course.root.join(format!("src/{module}.rs")), code + run).unwrap();
            all.push(Compiled { module, question, error: None });
        }
    }
    // An error of an early pass hides those of the later ones, so this takes a few rounds.
    loop {
        let (mut modules, mut arms) = (String::new(), String::new());
        for Compiled { module, .. } in all.iter().filter(|one| one.error.is_none()) {
            modules += &format!("mod {module};\n");
            arms += &format!("{module:?} => {module}::run(),\n");
        }
        let main = format!(
            "#![allow(warnings)]\n{modules}fn main() -> std::process::ExitCode {{
                match &*std::env::var(\"QUESTION\").unwrap() {{ {arms} _ => unreachable!() }}
            }}"
        );
        fs::write(course.root.join("src/main.rs"), main).unwrap();
        let built = course.cargo(&["build", "--message-format=short"]);
        if built.code == 0 {
            return all;
        }
        let mut has_found = false;
        for one in all.iter_mut().filter(|one| one.error.is_none()) {
            let file = format!("{}.rs:", one.module);
            let mut lines = built.err.lines().filter(|line| line.contains(&file));
            one.error = lines.find_map(|line| Some(line[line.find(" error")? + 1..].to_string()));
            has_found |= one.error.is_some();
        }
        assert!(has_found, "{}", built.err);
    }
}

/// What is wrong with a question, if anything.
fn fault(course: &Course, Compiled { module, question, error }: &Compiled) -> Option<String> {
    let fence = question.text.split("```").nth(1)?.lines().next()?;
    let right = question.choice(question.letter());
    if let Some(code) = fence.strip_prefix("rust,compile_fail") {
        let start = code.strip_prefix(',').map_or("error:".into(), |code| format!("error[{code}]"));
        let is_right = error.as_ref().is_some_and(|error| error.starts_with(&start));
        return (!is_right).then(|| format!("wanted {start}, and got {error:?}"));
    }
    if error.is_some() {
        return error.clone();
    }
    let mut program = Command::new(course.root.join("target/debug/exercises"));
    let ran = feed(program.current_dir(&course.root).env("QUESTION", module), "");
    let is_right = if fence == "rust,should_panic" {
        ran.code == 101 && right.contains("panic")
    } else {
        let as_choice = format!("`{}`", ran.out.lines().collect::<Vec<_>>().join("`, then `"));
        let letters = ["A", "B", "C", "D", "E"].into_iter();
        let mut wrong = letters.filter(|&letter| letter != question.letter());
        ran.code == 0
            && right.split('`').skip(1).step_by(2).eq(ran.out.lines())
            && wrong.all(|letter| question.choice(letter) != as_choice)
    };
    (!is_right).then(|| format!("the answer is {right}, but {ran:?}"))
}

#[test]
fn every_question_has_the_answer_that_it_gives() {
    let course = Course::new();
    let all = compile_questions(&course);
    let describe = |one: &Compiled| Some(format!("{}: {}\n", one.module, fault(&course, one)?));
    let faults: String = all.iter().filter_map(describe).collect();
    assert!(faults.is_empty(), "{faults}");
}
