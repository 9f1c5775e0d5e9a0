//! Snapshots of what is printed.

use arraycade::course::syllabus::STEPS;

use crate::support::{feed, files, lock, merged, program, root, snapshot};

#[test]
fn a_game_against_the_textbook() {
    lock(
        "versus",
        &[],
        &[
            "new vs textbook",
            "1",
            "9",
            "undo",
            "9",
            "7",
            "8",
            "2",
            "position",
            "new vs forks second",
            "ai",
        ],
    );
}

#[test]
fn the_classic_programs() {
    lock("classic_duel", &[], &["classic duel\n1\n1\n0\nx\n2\n3\n4\n5\n6\n8\n7\n9", "show"]);
    lock("classic_computer", &[], &["classic computer\n2\n1\n1\n2\n4"]);
    lock(
        "classic_menu",
        &[],
        &["classic menu\n2\n1\n1 1\n1,1\n4 4\n2 2\n3 3\n1 2\n1 3\n2 1\n2 3\n3 1\n3 2"],
    );
}

#[test]
fn traces() {
    lock("trace_spiral", &[], &["trace spiral 3"]);
    lock(
        "trace_win",
        &[],
        &["position XXO/XO./O..", "trace win", "position XX../OXO./..XO/.... 3", "trace win"],
    );
    let traces = [
        "position X../.O./..X",
        "trace ai",
        "trace ai forks",
        "trace ai minimax",
        "trace ai alphabeta",
        "trace ai random",
        "trace ai champion",
        "trace ai engine",
    ];
    lock("trace_ai", &[], &traces);
}

#[test]
fn audits_and_matches() {
    lock("audit", &[], &["audit textbook", "audit forks", "arena textbook random 50"]);
}

#[test]
fn analyses() {
    for (name, color) in [("analyze", "never"), ("analyze_coloured", "always")] {
        let mut command = program();
        command.args(["--color", color]);
        let text =
            merged(command, "position XX./.O./...\nanalyze\nposition X.../.O../.... 3\nanalyze\n");
        let untimed = text.lines().filter(|line| !line.starts_with("nodes: "));
        snapshot(name, &untimed.map(|line| format!("{line}\n")).collect::<String>());
    }
}

#[test]
fn help_and_lessons() {
    lock("help", &[], &["help", "help all", "help place", "help solve"]);
    lock("lesson", &[], &["lesson 1.4", "hint", "hint", "hint 1.3 3"]);
    lock(
        "doc",
        &[],
        &["doc Grid", "doc ch3::dice", "doc final_score", "doc Mark", "doc versus", "doc LINES"],
    );
    let folder = tempfile::tempdir().unwrap();
    feed(program().arg("init").arg(folder.path()), "");
    snapshot("exercises", &feed(program().current_dir(&folder), "exercises").out);
}

#[test]
fn errors() {
    let lines = [
        "plcae 5",
        "frobnicate",
        "place",
        "place five",
        "place 10",
        "place 1 4",
        "5\n5",
        "new 2",
        "new 4x4 5",
        "new vs",
        "new vs textbok",
        "new 4 vs minimax",
        "new second",
        "show asci",
        "undo now",
        "new\nundo",
        "ai mine",
        "spiral",
        "spiral 10001",
        "spiral 3 at 4 1",
        "position XX./.../...",
        "position XO/.../...",
        "classic",
        "trace",
        "solve 9x9",
        "solve --time soon",
        "audit random",
        "arena random",
        "arena random random --threads 0",
        "arena random random --save",
        "audit easy",
        "ai exec:",
        "new 9 4 vs exec:brain",
        "review",
        "review --loss",
        "lesson 9.9",
        "lesson wim",
        "hint 1.1 4",
        "check",
        "reset",
        "doc grit",
        "doc BinaryHeap",
        "watch",
        "help nwe",
    ];
    let errors = merged(program(), &lines.join("\n"));
    let kept = errors.lines().filter(|line| line.starts_with("error") || line.starts_with("T"));
    snapshot("errors", &kept.map(|line| format!("{line}\n")).collect::<String>());
}

/// insta says nothing of a snapshot that no test uses.
#[test]
fn every_snapshot_belongs_to_a_test() {
    let all = files(&root().join("tests"));
    let sources = all.iter().filter(|(path, _)| path.ends_with(".rs"));
    let sources: String = sources.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    for name in all
        .iter()
        .filter_map(|(path, _)| path.strip_prefix("arraycade/snapshots/")?.strip_suffix(".snap"))
    {
        let is_named = sources.contains(&format!("\"{}\"", name.trim_end_matches("_coloured")));
        assert!(
            is_named || STEPS.iter().any(|step| name == format!("mistakes_{}", step.name)),
            "{name}"
        );
    }
}
