//! Which editor `edit` opens.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::course::Course;
use crate::support::{assert_has, feed};

#[test]
fn edit_opens_the_set_editor_or_else_one_that_is_installed() {
    let course = Course::new();
    for (installed, variable, wanted) in [
        ("code nano vi", ("TERM_PROGRAM", "vscode"), "code"),
        ("nano vi", ("TERM_PROGRAM", "vscode"), "nano"),
        ("code nano vi", ("TERM_PROGRAM", "tmux"), "nano"),
        ("code vi", ("EDITOR", " "), "code"),
        ("vi", ("VISUAL", ""), "vi"),
        ("code nano vi", ("EDITOR", "vi"), "vi"),
        ("", ("EDITOR", ""), ""),
    ] {
        let programs = tempfile::tempdir().unwrap();
        for name in installed.split_whitespace() {
            let path = programs.path().join(name);
            fs::write(&path, format!("#!/bin/sh\nread keys; echo {name} \"${{1##*/}}\" $keys\n"))
                .unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        let mut command = course.program();
        command.env_remove("VISUAL").env_remove("EDITOR").env_remove("TERM_PROGRAM");
        command.env("PATH", programs.path()).env(variable.0, variable.1).args(["edit", "1.3"]);
        let ran = feed(&mut command, "these are no keys for the editor\n");
        if wanted.is_empty() {
            assert_has(&ran.err, "no editor was found; open exercises/");
        } else {
            assert_eq!(
                (ran.out, ran.code),
                (format!("{wanted} ex1_3_win.rs\n"), 0),
                "{variable:?}"
            );
        }
    }
}
