//! `grade` and `tournament`, on hand-ins as they arrive.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use arraycade::course::syllabus::STEPS;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::course::{Course, copy_library, model_with, step};
use crate::support::{Ran, assert_has, feed, files, program, root, snapshot};

type Files = Vec<(String, Vec<u8>)>;

/// A teacher's folder, with the students in `class/`.
struct Teacher(TempDir);

impl Teacher {
    fn new() -> Teacher {
        let teacher = Teacher(tempfile::tempdir().unwrap());
        copy_library(&teacher.path("cache/arraycade"));
        teacher
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    fn put(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path("class").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn put_all(&self, folder: &str, files: &Files) {
        files.iter().for_each(|(name, bytes)| self.put(format!("{folder}/{name}"), bytes));
    }

    /// Gives a student one loose file.
    fn answer(&self, student: &str, id: &str, text: impl AsRef<[u8]>) {
        self.put(format!("{student}/{}.rs", step(id).stem()), text);
    }

    fn command(&self) -> std::process::Command {
        let mut command = program();
        command.current_dir(&self.0).env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    /// No shell is involved, so the program expands the wildcards.
    fn run(&self, line: &str) -> Ran {
        feed(self.command().args(line.split(' ')), "")
    }
}

fn zip(files: &Files) -> Vec<u8> {
    dated_zip(files, 0)
}

/// Each file is this many `seconds` older than the one before.
fn dated_zip(files: &Files, seconds: i64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut zip = ZipArchiveWriter::new(&mut bytes);
    for ((name, text), index) in files.iter().zip(0..) {
        let file = zip.new_file(rawzip::path::EntryPath::verbatim(name.as_bytes()));
        let file = file.last_modified(UtcDateTime::from_unix(1_700_000_000 - index * seconds));
        let (mut entry, config) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut sums = config.wrap(std::io::sink());
        sums.write_all(text).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(text, 1)).unwrap();
        entry.finish(sums.finish().unwrap().1).unwrap();
    }
    zip.finish().unwrap();
    bytes
}

fn one(name: &str, bytes: impl AsRef<[u8]>) -> Files {
    vec![(name.to_string(), bytes.as_ref().to_vec())]
}

fn renamed(files: &Files, rename: impl Fn(&str) -> Option<String>) -> Files {
    files.iter().filter_map(|(name, bytes)| Some((rename(name)?, bytes.clone()))).collect()
}

fn attempt(name: &str) -> Vec<u8> {
    fs::read(root().join(format!("tests/arraycade/attempts/{name}.rs"))).unwrap()
}

#[test]
fn every_shape_of_hand_in_gets_the_marks_of_the_tidy_folder() {
    let course = Course::new();
    course.solve("1.1");
    course.write("1.2", attempt("1.2-c-style-for"));
    course.write("1.3", format!("{}mod helpers;\n", step("1.3").model()));
    fs::write(course.path("1.3").with_file_name("helpers.rs"), "pub fn help() {}").unwrap();
    course.write("1.4", attempt("1.4-writes-to-a-copy"));
    course.solve("1.5");
    course.run("reset 1.5");
    let tidy = files(&course.root);
    let chapter = renamed(&tidy, |name| {
        name.strip_prefix("exercises/").filter(|name| name.starts_with("ch1")).map(String::from)
    });
    let loose = renamed(&chapter, |name| {
        name.split_once('/').filter(|_| name.ends_with(".rs")).map(|(_, name)| name.into())
    });
    let named = |how: fn(&str) -> String| {
        renamed(&loose, |name| Some(name.strip_prefix("ex").map_or(name.into(), |_| how(name))))
    };

    let teacher = Teacher::new();
    teacher.put_all("tidy", &tidy);
    teacher.put_all("nested/week 1/my-course", &tidy);
    teacher.put_all("chapter", &chapter);
    teacher.put_all("loose", &loose);
    teacher.put_all("flat/exercises", &loose);
    teacher
        .put_all("capital", &renamed(&tidy, |name| Some(name.replace("exercises/", "Exercises/"))));
    teacher.put_all("numbered", &named(|name| name.replace(".rs", " (1).rs")));
    teacher
        .put_all("prefixed", &named(|name| format!("Alex_4711_{}", name.replace(".rs", "-2.RS"))));
    teacher.put_all("notepad", &named(|name| format!("{}.rs.txt", &name[..5])));
    teacher.put_all("clone", &tidy);
    teacher.put("clone/tests/arraycade/plain/ex1_6_duel.rs", step("1.6").model());
    teacher.put("clone/tests/slow/format1.tar.gz", "");
    teacher.put("zipped.zip", zip(&tidy));
    teacher
        .put("zip inside/work.ZIP", zip(&renamed(&tidy, |name| Some(format!("my-course/{name}")))));
    teacher.put("zip in zip.zip", zip(&one("inner.zip", zip(&chapter))));
    teacher.put("backslashes.zip", zip(&renamed(&chapter, |name| Some(name.replace('/', "\\")))));
    let litter = renamed(&loose, |name| Some(format!("__MACOSX/._{name}")));
    teacher
        .put("mac.zip", zip(&[loose.clone(), litter, one("._ex1_6_duel.rs", b"\0\x05")].concat()));
    teacher.put_all("__MACOSX", &loose);
    teacher.put("index.html", "<html>");
    teacher.put("._zipped.zip", b"\0\x05");

    let before = files(&teacher.path("class"));
    let ran = teacher.run("grade class/* class/._*");
    assert_eq!(files(&teacher.path("class")), before);
    let marks = format!("passed,failing,passed,failing{}", ",not started".repeat(STEPS.len() - 4));
    for row in ran.out.lines().skip(1) {
        assert_eq!(row.split_once(',').unwrap().1, marks, "{row}");
    }
    assert_eq!((ran.out.lines().count(), ran.code), (1 + 15, 0));
    assert_eq!(
        ran.err.replace('\\', "/"),
        "note: left out, as no student's work: `class/__MACOSX`, `class/index.html`, `class/._zipped.zip`\n"
    );
    // All those files are four, as far as the compiler is concerned.
    let judged =
        files(&teacher.path("cache")).into_iter().filter(|(name, _)| name.contains("verdict"));
    assert_eq!(judged.count(), 4);
}

#[test]
fn of_two_started_files_it_says_which_it_took() {
    let (teacher, right, wrong) = (Teacher::new(), step("1.1").model(), attempt("1.1-null-cells"));
    teacher.put("a/exercises/ch1_tic_tac_toe/ex1_1_init.rs", right);
    teacher.put("a/ex1_1_init (1).rs", &wrong);
    teacher.put("b/exercises/ch1_tic_tac_toe/ex1_1_init.rs", step("1.1").starter());
    teacher.put("b/ex1_1_init (1).rs", right);
    teacher.put("b/ex1_1_init (2).rs", right);
    teacher.put("b/ex1_10_init.rs", &wrong);
    teacher.put("c/ex1_1_init.rs", &wrong);
    teacher.put("c/ex1_1_init (9).rs", &wrong);
    teacher.put("c/ex1_1_init (10).rs", right);
    teacher.put("d/new/ex1_1_init.rs", right);
    teacher.put("d/old/ex1_1_init.rs", &wrong);
    let old = fs::File::options().write(true).open(teacher.path("class/d/old/ex1_1_init.rs"));
    old.unwrap().set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    teacher.put("e/ex1_1_init.rs", right);
    teacher.put("e/ex1_1_init (1).rs", "");
    teacher.put("f/ex1_1_init.rs", right);
    teacher.put("f/ex1_1_init - Copy.rs", &wrong);
    teacher.put("f/old/ex1_1_init.rs", &wrong);
    teacher.put("g/ex1_1_init.rs", format!("{right}mod ex1_1_init_more;"));
    teacher.put("g/ex1_1_init_more.rs", "pub fn more() {}");
    teacher.put("g/ex1_1_notes.txt", "It was hard.");
    teacher.put("h/ex1_1_init_draft.rs", &wrong);
    teacher.put("h/ex1_1_init_v2.rs", right);
    teacher.put(
        "i/all.zip",
        dated_zip(&[one("a/ex1_1_init.rs", right), one("b/ex1_1_init.rs", &wrong)].concat(), 3600),
    );

    let ran = teacher.run("grade class/? --steps 1.1");
    assert_eq!((ran.out.matches(",passed,1\n").count(), ran.code), (9, 0), "{}", ran.out);
    snapshot("grade_choices", &ran.err.replace('\\', "/"));
    assert_has(&teacher.run("grade class --steps 1.1").err, "graded as one student");
}

#[test]
fn the_loose_files_of_a_whole_class_go_to_their_owners() {
    let teacher = Teacher::new();
    teacher.put("leeann_101_9001_ex1_1_init.rs", step("1.1").model());
    teacher.put("leeann_LATE_101_9002_ex1_3_win-1.rs", step("1.3").model());
    teacher.put("kimbo_102_9003_ex1_3_win.txt", step("1.3").model());
    teacher.put("ex1_3_win_cy_attempt_2026-12-01_ex1_1_init.rs", step("1.1").model());
    teacher.put("dee/ex1 1 dee.rs", step("1.1").model());
    teacher.put("dee/win.rs", step("1.3").model());
    let ran = teacher.run("grade class/* --steps 1.1,1.3");
    snapshot("grade_loose_files", &(ran.out + &ran.err).replace('\\', "/"));
}

#[test]
fn a_zip_past_its_limits_is_refused_and_nothing_in_one_leads_outside() {
    let (teacher, good) = (Teacher::new(), one("ex1_1_init.rs", step("1.1").model()));
    let mut damaged = zip(&good);
    teacher.put("cut.zip", &damaged[..damaged.len() / 2]);
    damaged[60] ^= 0xff;
    teacher.put("damaged.zip", damaged);
    teacher.put("bomb.zip", zip(&one("inner.zip", vec![0; 65 << 20])));
    teacher.put("deep.zip", (0..3).fold(zip(&good), |inner, _| zip(&one("inner.zip", inner))));
    let mut many = Vec::new();
    let mut writer = ZipArchiveWriter::new(&mut many);
    (0..=100_000).for_each(|number| _ = writer.new_dir(&format!("{number}/")).create().unwrap());
    writer.finish().unwrap();
    teacher.put("many.zip", many);
    teacher.put("other.7z", "7z");
    teacher.put("part/report.rar", "rar");
    teacher.put("part/exercises/ch2_spiral/ex2_1_walls.rs", step("2.1").starter());
    teacher.put("empty/onlinetext.html", "Sorry");
    teacher.put("large.zip", zip(&one("ex1_1_init.rs", vec![b' '; 2 << 20])));
    let outside = teacher.path("escaped.rs").display().to_string();
    let escapes = [one("../../escaped.rs", ""), one(&outside, ""), good].concat();
    teacher.put("slip.zip", zip(&escapes));

    let ran = teacher.run("grade class/* nobody* --steps 1.1");
    assert_eq!(ran.code, 1);
    snapshot("grade_refusals", &(ran.out + &ran.err).replace('\\', "/"));
    assert!(files(teacher.0.path()).iter().all(|(name, _)| !name.contains("escaped")));
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_stay_distinct_and_links_are_not_followed() {
    use std::os::unix::ffi::OsStrExt;
    let teacher = Teacher::new();
    let names = [b"\xd5\xc5", b"\xd5\xc6"].map(|name| Path::new(std::ffi::OsStr::from_bytes(name)));
    teacher.put(names[0].join("ex1_1_init.rs"), step("1.1").model());
    teacher.put(names[1].join("ex1_1_init.rs"), step("1.1").starter());
    std::os::unix::fs::symlink("..", teacher.path("class").join(names[1]).join("all")).unwrap();

    let wanted = "folder,1.1,total\nclass/%D5%C5,passed,1\nclass/%D5%C6,not started,0\n";
    assert_eq!(teacher.run("grade class/* --steps 1.1 --feedback told").out, wanted);
    let paths = names.map(|name| Path::new("class").join(name));
    assert_eq!(feed(teacher.command().args(["grade", "--steps=1.1"]).args(paths), "").out, wanted);
    assert_eq!(files(&teacher.path("told")).len(), 2);
}

fn small_class() -> Teacher {
    let teacher = Teacher::new();
    let plain = fs::read_to_string(root().join("tests/arraycade/plain/ex1_6_duel.rs")).unwrap();
    for student in ["=ann", "王芳", "007"] {
        teacher.answer(student, "1.1", step("1.1").model());
        teacher.answer(
            student,
            "1.3",
            [attempt("1.3-one-diagonal"), format!("// {student}").into()].concat(),
        );
    }
    teacher.answer("=ann", "1.6", format!("#![allow(warnings)] {plain}"));
    teacher.answer(
        "王芳",
        "1.6",
        format!("// Mine\n#![allow(warnings)]\n\n{}", plain.replace("    ", "\t")),
    );
    teacher.answer("007", "1.6", step("1.6").model());
    teacher.answer("王芳", "1.2", b"// \xcd\xf5\xb7\xbc\n");
    teacher.answer("王芳", "1.4", model_with("1.4", "place", "let spare = 1;"));
    teacher.answer("王芳", "1.5", step("1.5").starter());
    teacher
}

#[test]
fn a_teacher_gets_marks_feedback_and_a_summary() {
    let teacher = small_class();
    let run = |flags: &str| {
        let ran = feed(
            teacher.command().current_dir(teacher.path("class")),
            format!("grade * --steps 1.1-1.7 {flags}"),
        );
        assert_eq!((ran.code, &*ran.err), (0, ""));
        ran.out
    };
    snapshot("grade_table", &run("--feedback ../told"));
    let told = files(&teacher.path("told"));
    assert_eq!(
        Vec::from_iter(told.iter().map(|(name, _)| name)),
        ["007.txt", "=ann.txt", "王芳.txt"]
    );
    snapshot("grade_feedback", std::str::from_utf8(&told[2].1).unwrap());
    snapshot("grade_summary", &run("--format summary"));

    assert_eq!(run("--format excel --output ../marks.csv"), "");
    let excel = fs::read_to_string(teacher.path("marks.csv")).unwrap();
    let firsts = Vec::from_iter(excel.split("\r\n").filter_map(|row| row.split(',').next()));
    assert_eq!(firsts, ["\u{feff}folder", "'007", "'=ann", "王芳", ""]);

    let class: Json = serde_json::from_str(&run("--format json")).unwrap();
    let (student, win) = (&class["students"][2], &class["summary"][2]);
    assert_eq!((&student["folder"], &student["total"]), (&json!("王芳"), &json!(3)));
    assert_eq!(student["steps"][2]["cause"], win["causes"][0]["cause"]);
    assert_has(student["steps"][3]["tips"][0].as_str().unwrap(), "spare");
    assert_eq!(
        (&win["failing"], &win["causes"][0]["folders"]),
        (&json!(3), &json!(["007", "=ann", "王芳"]))
    );

    // What the teacher has added to a file is kept.
    fs::write(teacher.path("told/007.txt"), "Well done!").unwrap();
    run("--feedback ../told");
    assert_eq!(files(&teacher.path("told/backups")), one("007.1.txt", "Well done!"));
}

#[test]
fn students_of_one_name_get_a_file_each() {
    let teacher = Teacher::new();
    for student in ["a/Bo", "b/bo", "con", "x/y:z"] {
        teacher.answer(student, "1.1", step("1.1").starter());
    }
    teacher.run("grade class/?/* class/con class/con --feedback told");
    let names = Vec::from_iter(files(&teacher.path("told")).into_iter().map(|(name, _)| name));
    assert_eq!(
        names,
        ["class_a_Bo.txt", "class_b_bo.txt", "class_con (2).txt", "class_con.txt", "y_z.txt"]
    );
}

#[test]
fn wrong_flags_are_errors_and_not_students() {
    let teacher = small_class();
    let lines = [
        "grade class/* --stpes 1",
        "grade class/* -x",
        "grade class/* --steps 1.4-1.1",
        "grade class/* --steps 1.9",
        "grade class/* --steps",
        "grade class/* --format xml",
        "grade --feedback class/*",
        "grade --feedback class/007 class/=ann",
        "grade class/* --output marks.xlsx",
        "grade --steps 1",
        "tournament class/007",
        "tournament class/* --games 3",
        "tournament class/* --board 2x2",
    ];
    let said = lines.map(|line| {
        let ran = teacher.run(line);
        assert_eq!((ran.code, &*ran.out), (1, ""), "{line}");
        format!("{line}\n    {}\n", ran.err.lines().next().unwrap())
    });
    snapshot("grade_flags", &said.concat());
}

#[cfg(unix)]
#[test]
fn a_second_run_compiles_nothing_and_no_students_cache_is_read() {
    use std::os::unix::fs::PermissionsExt;
    let teacher = small_class();
    let first = teacher.run("grade class/* --steps 1.1-1.3");
    let no_compiler = teacher.path("rustc");
    fs::write(&no_compiler, "#!/bin/sh\n[ \"$1\" = -vV ] && exec rustc -vV\nexit 1\n").unwrap();
    fs::set_permissions(&no_compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let again = |cache: &str| {
        let mut command = teacher.command();
        command.env("RUSTC", &no_compiler).env("XDG_CACHE_HOME", teacher.path(cache));
        feed(&mut command, "grade class/* --steps 1.1-1.3")
    };
    assert_eq!(again("cache"), first);
    fs::rename(teacher.path("cache"), teacher.path("class/007/cache")).unwrap();
    assert_has(&again("class/007/cache").out, "class/007,error,");
}

#[test]
fn a_tournament_ranks_champions_and_a_broken_one_forfeits() {
    let teacher = Teacher::new();
    let first_free = "return arraycade::ch3::free_cells(grid).first().copied();";
    teacher.answer("ann", "4.7", step("4.7").model());
    teacher.answer("twin", "4.7", step("4.7").model());
    teacher.answer("bo", "4.7", model_with("4.7", "champion", first_free));
    teacher.answer("illegal", "4.7", model_with("4.7", "champion", "return Some((99, 99));"));
    teacher.answer("panics", "4.7", model_with("4.7", "champion", "panic!(\"no idea\");"));
    teacher.answer("lent", "4.7", "pub use arraycade::ch4::champion;");
    teacher.answer("typo", "4.7", "pub fn champion(");
    teacher.answer("late", "4.7", step("4.7").starter());
    // It beats `random` before the board is this full, and then fails in a long game.
    let tires = "assert!(arraycade::ch3::free_cells(grid).len() > 60);";
    teacher.answer("tires", "4.7", model_with("4.7", "champion", tires));
    let ran = teacher.run("--seed 1 tournament class/* --board 9x9");
    assert_eq!((ran.code, &*ran.err), (0, ""));
    snapshot("tournament", &ran.out.replace('\\', "/"));
}

#[test]
fn check_takes_the_same_ranges() {
    let course = Course::warm();
    ["1.1", "1.2", "2.2"].iter().for_each(|id| course.solve(id));
    for line in ["check 1.1-1.2,2.2", "check 2.2 1.1 – list", "check １.１～１.２、２.２"]
    {
        let ran = course.run(line);
        assert_eq!((ran.code, ran.out.lines().last()), (0, Some("[###] 3 of 3 done")), "{line}");
    }
    let ran = course.run("check 1.8-2");
    assert_eq!((ran.code, ran.out.lines().last()), (1, Some("[#......] 1 of 7 done")));
    assert_has(&course.run("check 1.3-1.1").err, "rising range");
}
