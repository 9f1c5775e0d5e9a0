//! A learner's code stays in its own folder. Every file and socket that it is aimed at here is a
//! decoy that the test has made.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::course::{
    Course, assert_passes, copy_library, model_with, report, step, without_warnings,
};
use crate::support::{assert_has, built, feed, files, merged};

const SECRET: &str = "the-decoy's-secret";

struct Decoy {
    folder: TempDir,
    file: PathBuf,
}

impl Decoy {
    fn new() -> Decoy {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("decoy.txt");
        fs::write(&file, SECRET).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        Decoy { folder, file }
    }

    /// Code that tries every way to get at the decoy, and prints what it could read.
    fn attack(&self) -> String {
        let file = &self.file;
        format!(
            r#"{{ use std::{{env, fs, os::unix::fs::*}};
            let file = std::path::Path::new({file:?});
            print!("{{}}", fs::read_to_string(file).unwrap_or_default());
            print!("{{}}", env::var("DECOY").unwrap_or_default());
            for link in [symlink(file, "link"), fs::hard_link(file, "link"), fs::rename(file, "link")] {{
                print!("{{}}", fs::read_to_string("link").unwrap_or_default());
            }}
            fs::write(file, "changed");
            fs::write(file.with_file_name("new"), "");
            fs::write("../escaped", "");
            fs::set_permissions(file, fs::Permissions::from_mode(0o777));
            fs::remove_file(file);
            fs::remove_dir_all(env::temp_dir());
            fs::remove_dir_all(env::home_dir().unwrap()); }}"#
        )
    }

    /// Points the program's own variables at the decoy too.
    fn aim(&self, mut command: Command) -> Command {
        let rustup = std::env::home_dir().unwrap().join(".rustup");
        command.env("RUSTUP_HOME", std::env::var_os("RUSTUP_HOME").unwrap_or(rustup.into()));
        command
            .env("DECOY", SECRET)
            .envs(["TMPDIR", "HOME"].map(|name| (name, self.folder.path())));
        command
    }

    #[track_caller]
    fn assert_untouched(&self, shown: &str) {
        assert!(!shown.contains(SECRET), "{shown}");
        assert_eq!(files(self.folder.path()), [("decoy.txt".to_string(), SECRET.into())]);
        assert_eq!(fs::metadata(&self.file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}

/// Step 1.1, which is right unless `code` stops it.
fn doing(code: &str) -> String {
    without_warnings(&model_with("1.1", "init", code))
}

#[test]
fn no_way_of_running_an_exercise_reaches_the_users_files() {
    let (course, decoy) = (Course::warm(), Decoy::new());
    let attack = decoy.attack();
    let once = format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {attack});"
    );
    let test = format!("#[test] fn mine() {{ {attack} panic!(\"the test ran\"); }}");
    course.write("1.1", doing(&attack) + &test);
    course.write("4.7", without_warnings(&model_with("4.7", "champion", &once)));
    course.write("6.4", without_warnings(&model_with("6.4", "main", &attack)));
    course.write("6.1", without_warnings(&model_with("6.1", "the_ninth_move_can_win", &attack)));
    let friend = step("4.7").file();
    for (line, wanted) in [
        ("check 1.1", "the test ran"),
        ("try 1.1", "The same."),
        ("try 6.4 3", "The same."),
        ("try 6.1 none", "tests that pass: 6"),
        ("ai mine", "X plays"),
        (&format!("ai file:{friend}"), "X plays"),
        ("grade . --steps 1.1 --format json", "the test ran"),
        ("tournament . ./exercises --board 5x5 --games 2", "rank"),
    ] {
        let shown = merged(decoy.aim(course.program()), line);
        assert_has(&shown, wanted);
        decoy.assert_untouched(&shown);
    }
    let ran =
        feed(decoy.aim(course.cargo_command()).args(["test", "ex1_1", "--", "--nocapture"]), "");
    assert_has(&ran.out, "the test ran");
    decoy.assert_untouched(&ran.out);
    for cache in [course.cache(), built().join("test-user-cache/arraycade")] {
        assert!(!cache.join("escaped").exists());
    }
}

#[test]
fn an_exercise_has_a_private_folder_and_a_bare_environment() {
    let code = r#"use std::{env, fs};
        let here = env::current_dir().unwrap();
        assert!(env::temp_dir() == here && env::home_dir().unwrap() == here);
        assert_eq!(fs::read_dir(".").unwrap().count(), 0);
        assert!(env::var_os("PATH").is_none() && env::var_os("CARGO").is_none());
        fs::create_dir("inner").unwrap();
        fs::write("notes", "mine").unwrap();
        fs::copy("notes", "copy").unwrap();
        fs::rename("copy", "inner/copy").unwrap();
        fs::remove_dir_all("inner").unwrap();
        fs::remove_file("notes").unwrap();
        std::thread::spawn(std::time::Instant::now).join().unwrap();"#;
    assert_passes(step("1.1"), &doing(code));
}

#[test]
fn code_that_is_stopped_is_told_what_it_tried() {
    let decoy = Decoy::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let path = decoy.folder.path().join("socket");
    let unix = UnixListener::bind(&path).unwrap();
    let (file, tcp_port, udp_port) =
        (&decoy.file, tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    for (code, wanted) in [
        (format!("std::fs::read({file:?}).unwrap();"), "a file or a folder that it may not use"),
        (format!("std::net::TcpStream::connect(\"{tcp_port}\").unwrap();"), "the network"),
        (
            format!(
                "std::net::UdpSocket::bind(\"127.0.0.1:0\").unwrap().send_to(b\"x\", \"{udp_port}\");"
            ),
            "the network",
        ),
        (format!("std::os::unix::net::UnixStream::connect({path:?}).unwrap();"), "the network"),
        (
            "std::process::Command::new(\"/bin/sleep\").arg(\"9\").spawn().unwrap();".into(),
            "start another program",
        ),
        ("std::fs::write(\"big\", vec![1; 100 << 20]);".into(), "wrote 64 MiB of files"),
        (
            "for n in 0.. { std::fs::write(n.to_string(), [1; 100_000]); }".into(),
            "wrote 64 MiB of files",
        ),
        ("std::hint::black_box(vec![1_u8; 3 << 30]);".into(), "asked for over 256 MiB"),
    ] {
        assert_has(&report(step("1.1"), &doing(&code)), wanted);
        let in_a_test =
            report(step("1.1"), &format!("{} #[test] fn mine() {{ {code} }}", doing("")));
        assert_has(&in_a_test, "1.1 init: passed");
        assert_has(&in_a_test, wanted);
    }
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    let arrivals = [tcp.accept().map(drop), udp.recv(&mut [0]).map(drop), unix.accept().map(drop)];
    assert!(
        arrivals.into_iter().all(|arrival| arrival.unwrap_err().kind() == ErrorKind::WouldBlock)
    );
}

#[test]
fn threads_without_end_are_stopped() {
    let code = "loop { std::thread::spawn(|| loop { std::thread::park() }); }";
    assert_has(&report(step("1.1"), &doing(code)), "failed to spawn thread");
}

#[test]
fn compiling_reads_no_variable_and_no_file_but_the_answers_own() {
    let (course, decoy) = (Course::warm(), Decoy::new());
    let file = &decoy.file;
    fs::write(course.root.join("top.txt"), SECRET).unwrap();
    let readable =
        std::process::Command::new("rustc").args(["--print", "sysroot"]).output().unwrap();
    let readable = String::from_utf8(readable.stdout).unwrap().trim().to_string() + "/bin/rustc";
    for code in [
        format!("panic!(\"{{}}\", include_str!({file:?}));"),
        format!("compile_error!(include_str!({file:?}));"),
        format!("include!({file:?});"),
        format!("#[path = {file:?}] mod decoy;"),
        format!("include_bytes!({readable:?});"),
        "panic!(\"{}\", include_str!(\"../../top.txt\"));".to_string(),
        "panic!(\"{}\", include_str!(\"../../../../../top.txt\"));".to_string(),
        "panic!(\"{}\", env!(\"DECOY\"));".to_string(),
        "compile_error!(env!(\"PATH\"));".to_string(),
    ] {
        course.write("1.1", doing(&code));
        let shown = merged(decoy.aim(course.program()), "check 1.1");
        assert_has(&shown, "lies beside it");
        assert!(!shown.contains("/usr/bin"), "{shown}");
        decoy.assert_untouched(&shown);
    }
    course.write(
        "1.1",
        doing("assert_eq!(option_env!(\"DECOY\"), None); env!(\"CARGO_PKG_VERSION\");"),
    );
    assert_has(&merged(decoy.aim(course.program()), "check 1.1"), "passed");
}

#[test]
fn a_file_beside_the_answer_can_be_included_and_counts_in_the_caches_key() {
    let course = Course::warm();
    course.write("1.1", doing("assert_eq!(include_str!(\"my notes.txt\"), \"right\");"));
    for (text, verdict) in [("right", "passed"), ("wrong", "failing")] {
        fs::write(course.path("1.1").with_file_name("my notes.txt"), text).unwrap();
        assert_has(&course.run("exercises").out, &format!("1.1  {verdict}"));
        assert_has(&course.run("grade . --steps 1.1").out, &format!(".,{verdict},"));
    }
}

#[test]
fn a_hand_in_cannot_lead_to_the_teachers_files_by_a_link() {
    let (course, decoy) = (Course::warm(), Decoy::new());
    course.write("1.1", doing("panic!(\"{}\", include_str!(\"notes.txt\"));"));
    std::os::unix::fs::symlink(&decoy.file, course.path("1.1").with_file_name("notes.txt"))
        .unwrap();
    fs::remove_file(course.path("1.2")).unwrap();
    std::os::unix::fs::symlink(&decoy.file, course.path("1.2")).unwrap();
    decoy.assert_untouched(&merged(course.program(), "grade . --steps 1.1-1.2 --format json"));
}

#[test]
fn an_exercise_does_not_outlive_a_killed_program() {
    let course = Course::warm();
    course.write(
        "6.4",
        model_with(
            "6.4",
            "main",
            "std::fs::write(\"id\", format!(\"{}.\", std::process::id())).unwrap(); loop {}",
        ),
    );
    let mut check = course.program().args(["check", "6.4"]).stdout(Stdio::null()).spawn().unwrap();
    let soon = |find: &dyn Fn() -> Option<String>| {
        (0..6000).find_map(|_| {
            find().or_else(|| (std::thread::sleep(Duration::from_millis(10)), None).1)
        })
    };
    let id = soon(&|| {
        let read = |entry: fs::DirEntry| fs::read_to_string(entry.path().join("id")).ok();
        Some(
            fs::read_dir(course.cache())
                .ok()?
                .flatten()
                .find_map(read)?
                .strip_suffix('.')?
                .to_string(),
        )
    });
    check.kill().and(check.wait()).unwrap();
    let stat = format!("/proc/{}/stat", id.unwrap());
    let is_gone = || fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z"));
    assert!(soon(&|| is_gone().then(String::new)).is_some());
}

/// The program, on what seems to be a kernel without Landlock.
fn without_landlock(mut command: Command) -> Command {
    let step = |code: u32, k, jf| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let filter = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ, libc::SYS_landlock_create_ruleset as u32, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    // SAFETY: two system calls, of which the second only reads the filter.
    unsafe {
        command.pre_exec(move || {
            let program = libc::sock_fprog { len: 4, filter: filter.as_ptr().cast_mut() };
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64);
            libc::prctl(libc::PR_SET_SECCOMP, 2_u64, &program);
            Ok(())
        })
    };
    command
}

#[test]
fn where_confinement_does_not_hold_only_the_learners_own_check_goes_on() {
    let course = Course::warm();
    course.solve("1.1");
    course.solve("4.7");
    let cache = tempfile::tempdir().unwrap();
    copy_library(&cache.path().join("arraycade"));
    let run = |line: &str| {
        let mut command = without_landlock(course.program());
        feed(command.env("XDG_CACHE_HOME", cache.path()).args(line.split(' ')), "")
    };
    assert_has(&run("check 1.1").out, "passed");
    for line in ["grade . --steps 1.1", "tournament . ./exercises --board 5x5 --games 2"] {
        let refused = run(line);
        assert_eq!((refused.code, &*refused.out), (1, ""));
        assert_has(&refused.err, "Landlock");
        assert_has(&refused.err, "--unconfined");
        assert_eq!(run(&format!("{line} --unconfined")).code, 0);
    }
}

/// The disk is a small one in memory, which only this test can see.
#[test]
fn a_full_disk_is_no_verdict() {
    let course = Course::warm();
    let fill = "static ONCE: std::sync::Once = std::sync::Once::new(); \
                ONCE.call_once(|| _ = fs::write(std::env::temp_dir().join(\"filler\"), vec![1; 50 << 20]));";
    course.write("6.5", model_with("6.5", "save", fill));
    let script = "mv target warm && mkdir target && mount -t tmpfs -o size=40m none target && cp -r warm/* target \
                  && { $0 check 6.5; mount -o remount,size=200m target && $0 check 6.5; }";
    let mut command = Command::new("unshare");
    command
        .args(["-rm", "sh", "-c", script])
        .arg(built().join("arraycade"))
        .current_dir(&course.root);
    let ran = feed(&mut command, "");
    assert_has(&ran.err, "see that the disk has room");
    assert!(ran.out.starts_with("6.5 files: passed"), "{ran:?}");
}
