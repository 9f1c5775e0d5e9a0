//! Every translation is whole, and was made from today's English.
//!
//! With `UPDATE=1`, these tests rewrite the files: they drop each piece whose English has gone, and
//! add each missing one in English, marked `TODO`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{Read, Write};

use arraycade::message::pieces::{checksum, read_translations};
use arraycade::message::{LANGUAGES, Language};

use super::source::{Kind, sources};
use crate::lessons::script_of;
use crate::support::{blocks, files, program, root};

const HOW_TO_UPDATE: &str = "run `UPDATE=1 cargo test --test arraycade translations`";

/// A transcript as a terminal shows it in `language`, less the brackets around marks.
fn replay(block: &str, language: &str) -> String {
    let body = blocks(block, "console")[0];
    let mut typed = tempfile::tempfile().unwrap();
    // A line that no command prints, and that tells where each one's output starts.
    let script = script_of(body, "spiral 1000 at 500 500\n");
    typed.write_all(script.as_bytes()).unwrap();
    std::io::Seek::rewind(&mut typed).unwrap();
    let (mut pty, far) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 76)).unwrap();
    let mut child = pty_process::blocking::Command::new(program().get_program())
        .args(["--lang", language, "--seed", "1", "--color", "never"])
        .env("TERM", "dumb")
        .current_dir(std::env::temp_dir())
        .stdin(typed)
        .spawn(far)
        .unwrap();
    let mut printed = Vec::new();
    // Linux ends a terminal's output with an error.
    let _ = pty.read_to_end(&mut printed);
    child.wait().unwrap();
    let mut printed = String::from_utf8(printed).unwrap();
    for mark in ["X", "O"] {
        for brackets in [format!("({mark})"), format!("[{mark}]")] {
            printed = printed.replace(&brackets, &format!(" {mark} "));
        }
    }
    // At the prompt, an error has no line number.
    let on_line = arraycade::message::entry_in(Language::named(language).unwrap(), "repl_on_line");
    for number in 1..20 {
        let start =
            on_line.unwrap().replace("{problem}", "").replace("{line}", &number.to_string());
        printed = printed.replace(&start, "");
    }
    let mut commands = body.lines().filter(|line| line.starts_with("arraycade> "));
    let mut text = String::new();
    for line in printed.lines().map(str::trim_end) {
        text += if line == "999997" { commands.next().unwrap() } else { line };
        text += "\n";
    }
    format!("```console\n{}\n```", text.trim_end())
}

#[test]
fn translations_have_every_piece_and_no_other() {
    for folder in fs::read_dir(root().join("translations")).unwrap().flatten() {
        let code = folder.file_name().into_string().unwrap();
        let mut old: HashMap<String, String> = files(&folder.path())
            .into_iter()
            .map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap()))
            .collect();
        let all: String = old.values().map(|text| format!("\n{text}")).collect();
        let known = read_translations(&all);
        let mut seen = HashSet::new();
        let mut new = Vec::new();
        for (path, pieces) in sources() {
            let mut file = String::new();
            for piece in pieces {
                let sum = checksum(piece.key.as_bytes());
                if !seen.insert(sum.clone()) {
                    continue;
                }
                let start: Vec<&str> = piece.key.split_whitespace().take(8).collect();
                let head = format!("{sum} {}", start.join(" "));
                file += &match (piece.kind, known.get(&*sum)) {
                    (Kind::Transcript, _) if Language::named(&code).is_none() => continue,
                    (Kind::Transcript, _) => match replay(&piece.english, &code) {
                        same if same == piece.english => continue,
                        text => format!("@ {head}\n{text}\n\n"),
                    },
                    (_, Some(text)) => format!("@ {head}\n{text}\n\n"),
                    _ if piece.has_words() => format!("@ TODO {head}\n{}\n\n", piece.english),
                    _ => continue,
                };
            }
            let stem = path.split('.').next().unwrap();
            new.extend(
                (!file.is_empty())
                    .then(|| (format!("{stem}.txt"), file.trim_end().to_string() + "\n")),
            );
        }
        if std::env::var_os("UPDATE").is_some() {
            old.keys().for_each(|path| fs::remove_file(folder.path().join(path)).unwrap());
            for (path, text) in &new {
                fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
                fs::write(folder.path().join(path), text).unwrap();
            }
            continue;
        }
        for (path, text) in new {
            let was = old.remove(&path).unwrap_or_default();
            let first = text.lines().zip(was.lines().chain([""])).find(|(new, old)| new != old);
            assert!(text == was, "{code}/{path} is out of date at {first:?}; {HOW_TO_UPDATE}");
            assert!(!text.contains("@ TODO "), "{code}/{path} has a piece that is marked TODO");
        }
        assert!(old.is_empty(), "{:?} translate nothing; {HOW_TO_UPDATE}", old.keys());
    }
}

#[test]
fn translations_of_the_readme_are_up_to_date() {
    let english = fs::read_to_string(root().join("README.md")).unwrap();
    for language in &LANGUAGES[1..] {
        let name = format!("README.{}.md", language.code);
        assert!(english.lines().take(3).any(|line| line.contains(&name)), "no link to {name}");
        if std::env::var_os("UPDATE").is_some() {
            fs::write(root().join(&name), language.page(&english)).unwrap();
        }
        let twin = fs::read_to_string(root().join(&name)).unwrap_or_default();
        assert!(twin == language.page(&english), "{name} is out of date; {HOW_TO_UPDATE}");
    }
}
