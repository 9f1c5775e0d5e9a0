//! Finding a student's answers, in folders and in zips.

use std::fs;

use arraycade::course::syllabus::STEPS;
use rawzip::ZipArchiveWriter;

use super::{Teacher, attempt, one, renamed, zip};
use crate::course::{Course, step};
use crate::support::{assert_has, files, snapshot};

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
fn a_step_passes_if_any_of_its_files_does_and_that_file_is_named() {
    let teacher = Teacher::new();
    let right = step("1.1").model();
    let wrong = attempt("1.1-null-cells");
    let in_place = "exercises/ch1_tic_tac_toe/ex1_1_init.rs";
    teacher.put(format!("a/{in_place}"), &wrong);
    teacher.put("a/ex1_1_init (1).rs", right);
    teacher.put(format!("b/{in_place}"), step("1.1").starter());
    teacher.put("b/exercises/ch1_tic_tac_toe/ex1_1_ann.rs", right);
    teacher.put("b/ex1_10_init.rs", &wrong);
    teacher.put("c/ex1_1_init.rs", &wrong);
    teacher.put("c/new/ex1_1_init.rs", right);
    teacher.put("d/ex1_1_init.rs", &wrong);
    teacher.put("d/old.zip", zip(&one("ex1_1_init.rs", right)));
    teacher.put("e/ex1_1_init.rs", "");
    teacher.put("e/ex1_1_init (1).rs", right);
    teacher.put("e/ex1_1_init (2).rs", right);
    teacher.put("f/ex1_1_init.rs", b"\xff\xff\xff");
    teacher.put("f/ex1_1.txt", right);
    teacher.put("g/ex1_1_init.rs", format!("{right}mod ex1_1_init_more;"));
    teacher.put("g/ex1_1_init_more.rs", "pub fn more() {}");
    teacher.put("h.zip", zip(&one("work\\ex1_1_init_¤.rs", right)));
    teacher.put("x/ex1_1_init.rs", "");
    teacher.put("x/ex1_1_init_v2.rs", &wrong);
    teacher.put("y/ex1_1_init.rs", step("1.1").starter());
    teacher.put("y/ex1_1_notes.txt", "It was hard.");

    let (rows, ran) = teacher.rows("1.1");
    assert!(rows[..8].iter().all(|row| row.ends_with(",passed,1")), "{rows:?}");
    assert_eq!(rows[8..], ["x,failing,0", "y,not started,0"]);
    assert_eq!(ran.code, 0);
    snapshot("grade_choices", &ran.err.replace("class\\", "class/"));
    assert_has(&teacher.run("grade class --steps 1.1").err, "graded as one student");

    let ran = teacher.run("grade class/c --steps 1.1 --format json --feedback told");
    let class = jzon::parse(&ran.out).unwrap();
    assert_eq!(class["students"][0]["steps"][0]["file"], "new/ex1_1_init.rs");
    let told = fs::read_to_string(teacher.path("told/c.txt")).unwrap();
    assert_has(&told, "passes with `new/ex1_1_init.rs`");
}

#[test]
fn an_answer_may_include_a_file_beside_it() {
    let teacher = Teacher::new();
    let answer = format!("{}const _: &str = include_str!(\"words.txt\");", step("1.1").model());
    let both = [one("ex1_1_init.rs", answer), one("words.txt", "Hello")].concat();
    teacher.put_all("a", &both);
    teacher.put("b.zip", zip(&both));
    assert_eq!(teacher.rows("1.1").0, ["a,passed,1", "b.zip,passed,1"]);
}

#[test]
fn a_bad_part_of_a_zip_spoils_only_itself() {
    let teacher = Teacher::new();
    let good = one("ex1_1_init.rs", step("1.1").model());
    let mut damaged = zip(&[one("ex1_3_win.rs", step("1.3").model()), good.clone()].concat());
    damaged[60] ^= 0xff;
    teacher.put("a.zip", damaged);
    teacher.put("b.zip", zip(&[one("bad.zip", "no zip"), good.clone()].concat()));
    teacher.put("c.zip", zip(&[one("bomb.zip", vec![0; 65 << 20]), good].concat()));

    let (rows, ran) = teacher.rows("1.1,1.3");
    assert_eq!(rows, ["a", "b", "c"].map(|name| format!("{name}.zip,passed,error,error")));
    for part in ["a.zip/ex1_3_win.rs", "b.zip/bad.zip", "c.zip/bomb.zip"] {
        assert_has(&ran.err, &format!("`{part}` cannot be read"));
    }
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
    use std::path::Path;

    use crate::support::feed;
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
