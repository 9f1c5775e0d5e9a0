//! Step 6.5. A case is the name to save under, and then the names that the folder already has.

use crate::ch6 as exercise;
use crate::course::syllabus::prelude::*;
use crate::probe::saving::{LONGEST, Listing, NEW, SaveCase, UNREADABLE, WATCHED, saved, setting};

const SETTING: &[Param] = &[Param::Word("path", "a.sgf"), Param::Words("among", "nothing")];

pub fn parts() -> Vec<Part> {
    vec![
        part(first_saves)
            .mistake("needs_an_old_file", |case| case.yours()["result"].is("Err"))
            .mistake("leaves_the_draft", has_extra_files),
        part(backups)
            .mistake("writes_in_place", |case| case.right() || case.yours().is("in_place"))
            .mistake("no_backup", |case| case.yours()["result"] == Ok::<_, ()>(None::<()>).into())
            .mistake("replaces_the_ending", |case| {
                case.right()
                    || names(case.yours())
                        .any(|name| name.ends_with(".bak") && !name.contains(".sgf"))
            })
            .mistake("backups_from_zero", |case| {
                names(case.yours()).any(|name| name.ends_with(".0.bak"))
            })
            .mistake("backs_up_the_new_text", |case| {
                let backup = case.yours()["result"].items().iter().flat_map(Value::items).next();
                let mut files = case.yours()["files"].items().iter();
                backup.is_some_and(|name| name.text().ends_with(".bak"))
                    && files.any(|file| Some(&file["name"]) == backup && file["text"].text() == NEW)
            })
            .mistake("reads_as_text", |case| case.right() != case.word(0).starts_with("gbk"))
            .mistake("one_backup_name", |case| case.right() != case.args.contains(".1.bak"))
            .mistake("leaves_the_draft", has_extra_files),
        part(bystanders).mistake("draft_takes_a_name", Case::returned),
        part(failures)
            .mistake("unwraps", |case| case.right() || !case.returned())
            .mistake("ignores_an_error", |case| case.right() || case.yours()["result"].is("Ok"))
            .mistake("leaves_the_draft", has_extra_files),
        part(full_disks)
            .mistake("unwraps", |case| case.right() || !case.returned())
            .mistake("ignores_a_failed_write", |case| {
                case.right() || case.yours()["result"].is("Ok")
            })
            .mistake("has_no_draft", Case::returned),
        part(|| vec![format!("{WATCHED} {WATCHED}")])
            .mistake("moves_the_old_file", |case| case.yours().is("not_whole")),
    ]
}

fn part(cases: fn() -> Vec<String>) -> Part {
    #[allow(
        clippy::redundant_closure,
        reason = "a call of the model must be seen to come from here"
    )]
    let save = probe!(|args| arraycade::probe::saving::saving(args, &|path, text| exercise::save(
        path, text
    )));
    Part::new("save", SETTING, cases, save).rule(|args, yours| {
        let SaveCase { name, before, room } = setting(args)?;
        // Whether the backup can be made then depends on the method, the system and the user.
        let may_fail = (name == UNREADABLE || room.is_some()).then(|| saved(None, &before));
        let expected = expected(name, before);
        if *yours == expected || Some(yours) == may_fail.as_ref() {
            Ok(())
        } else {
            Err(may_fail.unwrap_or(expected))
        }
    })
}

/// What the lesson asks for, worked out with no disk, so that a bad disk cannot pass an answer.
fn expected(name: &str, mut files: Listing) -> Value {
    let has_folder = |name: &str| files.contains_key(&format!("{name}/"));
    let is_homeless = name.rsplit_once('/').is_some_and(|(folder, _)| !has_folder(folder));
    if is_homeless || name.ends_with('/') || has_folder(name) || name == LONGEST {
        return saved(None, &files);
    }
    let mut names = (1..).map(|number| format!("{name}.{number}.bak"));
    let free = names.find(|name| !files.contains_key(name) && !has_folder(name));
    let backup = free.zip(files.insert(name.to_string(), NEW.into()));
    files.extend(backup.clone());
    saved(Some(backup.map(|(name, _)| name)), &files)
}

fn names(saved: &Value) -> impl Iterator<Item = &str> {
    saved["files"].items().iter().map(|file| file["name"].text())
}

fn has_extra_files(case: &Case) -> bool {
    case.right() || names(case.yours()).count() > names(case.expected()).count()
}

fn first_saves() -> Vec<String> {
    listed(&[
        "a.sgf nothing",
        "a.sgf b.sgf",
        "a.sgf a.sgf.1.bak",
        "old/a.sgf old/",
        "棋.sgf nothing",
    ])
}

fn backups() -> Vec<String> {
    let mut cases = listed(&[
        "a.sgf a.sgf",
        "a.sgf a.sgf a.sgf.1.bak",
        "a.sgf a.sgf a.sgf.2.bak",
        "a.sgf a.sgf a.sgf.1.bak a.sgf.3.bak",
        "a.sgf a.sgf a.sgf.1.bak/",
        "same.sgf same.sgf",
        "gbk.sgf gbk.sgf",
        "empty.sgf empty.sgf",
        "game game",
        "a.b.sgf a.b.sgf",
        "old/a.sgf old/ old/a.sgf",
    ]);
    cases.push(format!("a.sgf a.sgf{}", join((1..=11).map(|n| format!(" a.sgf.{n}.bak")), "")));
    cases
}

/// Files under the names that a draft is likely to get.
fn bystanders() -> Vec<String> {
    let endings = ["tmp", "temp", "new", "draft", "part", "partial", "swp", "saving"];
    let names = |end| format!("a.sgf.{end} a.sgf.0.{end} a.sgf.1.{end} a.{end} .a.sgf.{end} {end}");
    let mut cases = listed(&["a.sgf a.sgf.tmp", "a.sgf a.sgf.draft", "a.sgf a.sgf~"]);
    for ending in &endings {
        cases.push(format!("a.sgf a.sgf {}", names(ending)));
    }
    cases
}

fn failures() -> Vec<String> {
    listed(&[
        "missing/a.sgf nothing",
        "old old/",
        "old old/ old/a.sgf",
        &format!("{UNREADABLE} {UNREADABLE}"),
        &format!("{LONGEST} {LONGEST}"),
    ])
}

/// Two bytes are too few for the new text. Five are enough for that, but not for the backup.
fn full_disks() -> Vec<String> {
    listed(&[
        "short.sgf short.sgf room-2",
        "a.sgf a.sgf room-2",
        "a.sgf room-2",
        "a.sgf a.sgf room-5",
    ])
}
