//! Chapter 6's library, beyond what its exercises are asked for.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use arraycade::ch1::Mark;
use arraycade::ch3::free_cells;
use arraycade::ch6::{Limits, brain, run_jobs, save};
use arraycade::course::judge::{Source, outline};
use arraycade::course::syllabus;

use crate::support::{assert_has, files, output};

/// The answers of a brain that takes the first free cell, and what it was told for each move.
fn talk(input: &[u8]) -> (Vec<String>, Vec<(Mark, Limits)>) {
    let (mut output, mut told) = (Vec::new(), Vec::new());
    brain(&mut &*input, &mut output, ("first", "2"), |grid, mark, limits| {
        told.push((mark, *limits));
        free_cells(grid).first().copied()
    })
    .unwrap();
    (String::from_utf8(output).unwrap().lines().map(String::from).collect(), told)
}

#[test]
fn a_brain_is_told_the_limits() {
    let (answers, told) = talk(
        b"START 20\r\nBEGIN\r\nINFO timeout_turn 0\r\nINFO timeout_match 180000\r\nINFO time_left -5\r\n\
          INFO max_memory 83886080\r\nINFO rule 4\r\nINFO folder c:\\\xc6\xe5\r\nINFO timeout_turn soon\r\n\
          TURN 9,9\r\ninfo TIMEOUT_MATCH 0\r\nINFO max_memory 0\r\nINFO time_left 7\r\nRESTART\r\nTURN 0,0\r\n",
    );
    assert_eq!(answers, ["OK", "0,0", "1,0", "OK", "1,0"]);
    let [(Mark::X, unset), (Mark::X, set), (Mark::O, lifted)] = told[..] else {
        panic!("{told:?}")
    };
    assert_eq!(unset, Limits::default());
    assert_eq!((set.timeout_turn, set.time_left), (Some(Duration::ZERO), Some(Duration::ZERO)));
    assert_eq!(
        (set.timeout_match, set.max_memory, set.rule),
        (Some(Duration::from_secs(180)), Some(80 << 20), 4)
    );
    assert_eq!(
        (lifted.timeout_match, lifted.max_memory, lifted.time_left),
        (None, None, Some(Duration::from_millis(7)))
    );
}

#[test]
fn a_bad_board_changes_nothing() {
    for bad in ["0,0,3", "0,0", "5,0,1", "1,1,1\n1,1,2", "what"] {
        let (answers, _) =
            talk(format!("START 5\nBEGIN\nBOARD\n{bad}\nDONE\nTURN 4,4\nBOARD\n0,0,1").as_bytes());
        assert!(answers[2].starts_with("ERROR "), "{bad}");
        assert_eq!(answers[3..], ["1,0"], "{bad}");
    }
    let (answers, told) = talk(b"RESTART\nBOARD\nDONE\nBEGIN\nABOUT\nEND\nABOUT\n");
    assert!(told.is_empty() && answers[..3].iter().all(|answer| answer.contains("START first")));
    assert_eq!(answers[3..], [r#"name="first", version="2""#]);
}

#[test]
fn a_brain_never_passes_on_an_illegal_move() {
    for cell in [None, Some((0, 0)), Some((5, 0))] {
        let mut output = Vec::new();
        brain(&mut &b"START 5\nTURN 0,0\n"[..], &mut output, ("", ""), |_, _, _| cell).unwrap();
        assert!(output.starts_with(b"OK\nERROR "), "{cell:?}");
    }
}

#[test]
fn jobs_give_the_same_results_on_any_number_of_threads() {
    let squares = Vec::from_iter((0..200).map(|number| number * number));
    for threads in [0, 1, 2, 7, usize::MAX] {
        assert_eq!(run_jobs(200, threads, |number| number * number), squares);
    }
}

#[test]
fn saves_at_the_same_time_share_no_backup() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, "first").unwrap();
    // Windows may refuse to replace a file that another thread is reading.
    let saved = run_jobs(20, 4, |number| save(&path, &format!("game {number}")).ok().flatten());
    let backups = Vec::from_iter(saved.iter().flatten());
    assert_eq!(BTreeSet::from_iter(&backups).len(), backups.len());
    let left = files(folder.path());
    assert!(left.iter().all(|(name, text)| !name.ends_with(".tmp") && text.len() >= 5));
    assert!(left.iter().any(|(_, text)| text == b"first"));
}

#[test]
fn an_outline_follows_modules_into_their_files() {
    let top = "#![allow(unused)] \n/// Has one.\n#[inline] pub const fn a() { pub fn hidden() {} }
        pub mod far; pub(crate) mod near { pub struct B(pub u8, std::string::String); impl<T> C<T> for B { fn c() {} } }
        //// Not one.\npub use far::{d, e as f}; const TEXT: &str = \"pub fn g() {}\";";
    let mut source = Source::new(syllabus::find("6.3").unwrap(), top);
    source.files.push(arraycade::course::judge::SourceFile {
        path: "exercises/ch6_program/far.rs".into(),
        text: "//! Far.\n///\npub fn d() {}".into(),
    });
    let items = outline(&source);
    let paths = |keep: fn(&&arraycade::course::rust::Item) -> bool| {
        Vec::from_iter(items.iter().filter(keep).map(|item| item.path())).join(" ")
    };
    assert_eq!(paths(|_| true), "a far far::d near near::B B.u8 B.std near::B B::c d f TEXT");
    assert_eq!(paths(|item| item.is_pub && item.is_in_reach), "a far far::d d f");
    assert_eq!(paths(|item| item.is_documented), "a far");
}

#[test]
fn the_closing_lesson_follows_the_last_step() {
    let closing = output("lesson end");
    assert_has(&closing, "export ../my-game");
    assert!(output("hint 7.9\nnext").ends_with(&closing));
}

#[test]
fn broken_or_deeply_nested_source_can_be_read() {
    use arraycade::course::rust::{CodeMap, items};
    assert_eq!(items(&"mod a { impl B { ".repeat(50_000)).len(), 3);
    assert_eq!(items(&"mod a { ".repeat(50_000)).len(), 17);
    for nested in ["{", "(", "|x| ", "return ", "if ", "fn f() {", "match x { _ => ", "loop {"] {
        let text = format!("fn main() {{ {} }}", nested.repeat(5000));
        assert!(CodeMap::of(&[&text]).points.len() < 5000, "{nested}");
    }
    for step in syllabus::STEPS.iter() {
        let model = step.model();
        for (cut, _) in model.match_indices(['{', '(', '"', ';']) {
            assert!(items(&model[..cut]).len() <= items(model).len());
            assert!(items(&model[cut..]).iter().all(|item| item.text.starts_with(item.head)));
        }
    }
}
