//! Answers that look right, and must fail or get a tip. The files in `false_passes/` are
//! model-written and model-labelled. Others are in `tests/arraycade/mistakes`.

use std::fs;

use arraycade::course::judge::Verdict;
use arraycade::text::style::Style;

use crate::course::{insert, judge, step};
use crate::support::{assert_has, root};

const REPLAYS: &str = "plays the game again from its start";
const CLONES: &str = "at each level";
const HALF_A_FILE: &str = "half-written";

#[track_caller]
fn assert_told(id: &str, source: &str, verdict: Verdict, wanted: &str) {
    let feedback = judge(step(id), source);
    let report = feedback.render(step(id), Style::PLAIN);
    assert_eq!(feedback.verdict(), verdict, "{report}");
    assert_has(&report.split_whitespace().collect::<Vec<_>>().join(" "), wanted);
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(format!("tests/{path}.rs"))).unwrap()
}

#[test]
fn each_file_fails_or_gets_a_tip() {
    for (name, verdict, wanted) in [
        ("5.4-quadratic", Verdict::Passed, REPLAYS),
        ("5.5-deep-clone", Verdict::Passed, CLONES),
        ("6.2-negative-cell", Verdict::Failing, "try 6.2 duel -1 4 1 5 9 6"),
        ("6.4-non-utf8-panic", Verdict::Failing, "try 6.4 %FF"),
        ("6.6-race", Verdict::Failing, "try 6.6"),
        ("6.7-board-before-start-panics", Verdict::Failing, "try 6.7 BOARD; DONE"),
        #[cfg(unix)]
        ("6.5-no-draft", Verdict::Failing, "try 6.5 short.sgf short.sgf room-2"),
    ] {
        assert_told(&name[..3], &read(&format!("slow/false_passes/{name}")), verdict, wanted);
    }
}

#[test]
fn needless_work_gets_a_tip_however_it_is_written() {
    let from_start = "self.grid = self.game.start.clone();
        for &cell in self.game.moves.iter().take(self.given.max(1) - 1) {
            self.grid[cell] = Some(mover(&self.grid));
        }";
    assert_told("5.4", &insert(step("5.4").model(), "next", from_start), Verdict::Passed, REPLAYS);
    for (link, copy) in [
        ("count_nodes(&node.next)", "count_nodes(&node.next.clone())"),
        ("games(&node.instead)", "games(&node.instead.to_owned())"),
    ] {
        assert_told("5.5", &step("5.5").model().replace(link, copy), Verdict::Passed, CLONES);
    }
    for (id, tip) in [("5.4", REPLAYS), ("5.5", CLONES)] {
        let plain = read(&format!("arraycade/plain/{}", step(id).stem()));
        let report = judge(step(id), &plain).render(step(id), Style::PLAIN);
        assert!(!report.replace('\n', " ").contains(tip), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_save_must_keep_its_file_whole_at_every_moment() {
    let model = step("6.5").model();
    let pause = "std::thread::sleep(std::time::Duration::from_millis(2));";
    let removes = format!("let _ = fs::remove_file(path); {pause} fs::rename(");
    assert_told(
        "6.5",
        &model.replace("fs::rename(", &removes),
        Verdict::Failing,
        "try 6.5 watched watched",
    );
    assert_told("6.5", &read("arraycade/plain/ex6_5_files"), Verdict::Passed, HALF_A_FILE);
}

#[test]
fn a_disk_that_is_really_full_gives_no_verdict() {
    use arraycade::{Args, saving};
    let full = |_: &_, _: &_| Err(std::io::ErrorKind::StorageFull.into());
    assert!(saving(&mut Args::new("a.sgf nothing"), &full).is_err());
}

#[test]
fn the_brain_is_not_told_to_write_to_stderr() {
    let words = fs::read_to_string(root().join("src/course/syllabus/ch6/brain.txt")).unwrap();
    for text in [step("6.7").lesson(), &words] {
        assert!(!text.contains("eprintln!") && !text.contains("dbg!"));
    }
}
