//! The lessons' Rust compiles, and their links to the Rust Book lead somewhere.

use std::fs;
use std::path::Path;
use std::process::Command;

use arraycade::course::syllabus::STEPS;

use crate::course::Course;
use crate::support::{blocks, links, pages};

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
    let examples = pages.flat_map(|page| blocks(page, "rust"));
    let main: String = examples.map(|block| format!("{{\n{block}}}\n")).collect();
    fs::write(course.root.join("src/main.rs"), format!("fn main() {{\n{main}}}\n")).unwrap();
    let ran = course.cargo(&["run"]);
    assert_eq!(ran.code, 0, "{}", ran.err);
}
