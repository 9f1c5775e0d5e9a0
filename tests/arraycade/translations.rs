//! Every translation is whole, and was made from today's English.
//!
//! With `UPDATE=1`, the first test rewrites the files in `translations/`: it drops each piece whose
//! English has gone, and adds each missing one in English, marked `TODO`.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::io::{Read, Write};

use arraycade::course::api;
use arraycade::course::rust::lexer::words;
use arraycade::course::syllabus::{STEPS, Term};
use arraycade::message::pieces::{checksum, pieces, read_translations};
use arraycade::message::{LANGUAGES, Language, catalogue};
use arraycade::text::wrap::wrap;
use textwrap::core::display_width;

use crate::lessons::{cannot_be_shown, script_of};
use crate::support::{blocks, files, program, root};

const HOW_TO_UPDATE: &str = "run `UPDATE=1 cargo test --test arraycade translations`";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Entry,
    Prose,
    Comment,
    Picture,
    /// It is not translated. The program prints it again in the other language.
    Transcript,
}

struct Piece {
    kind: Kind,
    english: String,
    /// What its checksum is made from. An entry's name is a part of that.
    key: String,
}

/// Each file that is translated, with its pieces.
fn sources() -> Vec<(String, Vec<Piece>)> {
    let mut paths = vec!["README.md".to_string()];
    for folder in
        ["exercises", "src/message/en", "src/course/syllabus", "src/course/folder/template"]
    {
        paths
            .extend(files(&root().join(folder)).iter().map(|(path, _)| format!("{folder}/{path}")));
    }
    let is_catalogue = |path: &str| {
        path.ends_with(".txt") && !path.contains("/old_starters/") && !path.contains("/template/")
    };
    paths.retain(|path| path.ends_with(".md") || path.ends_with(".md.in") || is_catalogue(path));
    let read = |path: String| {
        let text = fs::read_to_string(root().join(&path)).unwrap();
        let pieces = if is_catalogue(&path) { entries_of(&text) } else { pieces_of(&text) };
        (path, pieces)
    };
    let mut sources: Vec<_> = paths.into_iter().map(read).collect();
    // The comments that `doc` shows.
    for items in api::items().chunk_by(|one, next| one.chapter == next.chapter) {
        let pieces = items.iter().flat_map(|item| pieces_of(&item.as_markdown())).collect();
        sources.push((format!("src/chapters/{}", items[0].chapter), pieces));
    }
    sources
}

fn entries_of(catalogue: &str) -> Vec<Piece> {
    let piece =
        |(name, english)| Piece { kind: Kind::Entry, key: format!("{name}: {english}"), english };
    catalogue::entries(catalogue).into_iter().map(piece).collect()
}

fn pieces_of(page: &str) -> Vec<Piece> {
    let piece = |english: &str| {
        let kind = match english.lines().next()? {
            "```text picture" | "````text picture" => Kind::Picture,
            "```console" => Kind::Transcript,
            line if line.starts_with("```") => return None,
            line if line.starts_with("//") => Kind::Comment,
            _ => Kind::Prose,
        };
        Some(Piece { kind, english: english.into(), key: english.into() })
    };
    pieces(page).into_iter().filter_map(|range| piece(&page[range])).collect()
}

impl Piece {
    /// One that has only code, numbers and slots may be left as it is.
    fn has_words(&self) -> bool {
        let mut text = self.english.replace("</details>", "");
        if self.kind == Kind::Entry {
            text = catalogue::fill(&text, &mut |_, form| (!form.contains('|')).then(String::new));
        }
        let prose: String = text.split('`').step_by(2).collect();
        self.kind == Kind::Picture
            || prose.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic))
    }

    /// What a translation must have in common with the English.
    fn skeleton(&self, text: &str) -> Vec<String> {
        let mut code = BTreeSet::new();
        if self.kind == Kind::Entry {
            // A form such as `game|games` is English grammar.
            catalogue::fill(text, &mut |name, form| {
                let is_slot = name.chars().all(|it| it.is_ascii_lowercase() || it == '_');
                code.extend((is_slot && !form.contains('|')).then(|| format!("{{{name}:{form}}}")));
                None
            });
        }
        let text = text.replace("{br}", " ").replace("````", "").replace("```", "");
        let spans = text.split('`').skip(1).step_by(2);
        code.extend(spans.map(|span| Vec::from_iter(span.split_whitespace()).join(" ")));
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        code.extend(links.filter(|link| !link.starts_with("README")).map(String::from));
        let starts = text.lines().filter_map(|line| match self.kind {
            Kind::Comment => Some(line[..line.find("//").map_or(0, |at| at + 2)].to_string()),
            Kind::Prose => start_of(line),
            _ => None,
        });
        starts.chain(code).collect()
    }
}

/// What makes a line a heading, an item, a choice, an answer, a row or a fold.
fn start_of(line: &str) -> Option<String> {
    let first = line.split(' ').next()?;
    let length = match first {
        "#" if line[2..].starts_with(|it: char| it.is_ascii_digit()) => line.find(": ")? + 2,
        "-" if line.get(3..5) == Some(". ") => 5,
        "#" | "##" | "###" | "-" | "|" | "1." | "2." | "3." | "4." | "5." | "6." => first.len() + 1,
        "**A.**" | "**B.**" | "**C.**" | "**D.**" => first.len() + 1,
        _ => line.find("<summary>")?,
    };
    line.get(..length).map(String::from)
}

/// A transcript as a terminal shows it in `language`, less the brackets around marks.
#[cfg(unix)]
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

#[cfg(unix)]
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
fn translations_keep_slots_code_links_and_layout() {
    let mut faults = Vec::new();
    for (path, pieces) in sources() {
        for (piece, language) in
            pieces.iter().flat_map(|piece| LANGUAGES.iter().map(move |it| (piece, it)))
        {
            let Some(text) = language.piece(&piece.key) else { continue };
            let [wanted, found] = [&*piece.english, text].map(|text| piece.skeleton(text));
            if wanted != found && piece.kind != Kind::Transcript {
                faults
                    .push(format!("{} {path}: {text}\n{found:?} is not {wanted:?}", language.code));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_changed_sentence_or_a_lost_slot_is_noticed() {
    let [saved, other] =
        ["saved: Saved {count:,} {count:game|games}.", "saved: Kept {count:,} games."]
            .map(|entry| entries_of(entry).remove(0));
    assert_ne!(checksum(saved.key.as_bytes()), checksum(other.key.as_bytes()));
    assert_eq!(saved.skeleton(&saved.english), saved.skeleton("已保存 {count:,} 局。"));
    for wrong in ["已保存。", "已保存 {count} 局。", "已保存 {count:,} 局到 {folder}。"]
    {
        assert_ne!(saved.skeleton(&saved.english), saved.skeleton(wrong));
    }
}

#[test]
fn translated_lessons_have_the_same_code_and_can_be_shown() {
    for (step, language) in STEPS.iter().flat_map(|step| LANGUAGES.iter().map(move |it| (step, it)))
    {
        let lesson = language.page(step.lesson());
        let starter = step.starter_in(language);
        for (english, translated) in [step.starter().as_str()]
            .into_iter()
            .chain(blocks(step.text(), "rust"))
            .zip([starter.as_str()].into_iter().chain(blocks(&lesson, "rust")))
        {
            assert_eq!(words(english), words(translated), "{step}");
            // Lessons and hints name lines by their numbers.
            assert_eq!(english.lines().count(), translated.lines().count(), "{step}");
            assert!(translated.lines().all(|line| display_width(line) <= 80), "{translated}");
        }
        let questions = step.questions().into_iter().flat_map(|one| [one.text, one.answer]);
        let terms = step.entries().into_iter().map(|term| term.text);
        for part in [step.text()].into_iter().chain(step.hints()).chain(questions).chain(terms) {
            let page = language.page(part);
            assert_eq!(cannot_be_shown(&page), None, "{step}");
            // Markdown does not end a bold word at a full-width sign that a letter follows.
            let is_unread =
                |event| matches!(event, pulldown_cmark::Event::Text(text) if &*text == "*");
            assert!(!pulldown_cmark::Parser::new(&page).any(is_unread), "{page}");
        }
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

#[test]
fn every_term_is_found_by_its_translated_name() {
    for (term, language) in
        Term::all().iter().flat_map(|term| LANGUAGES.iter().map(move |it| (term, it)))
    {
        let name = term.names_in(language)[0][0];
        assert!(Term::find(name).iter().any(|found| found.name == term.name), "{name}");
    }
    assert_eq!(Term::find("借用")[0].name, Term::find("borrowing")[0].name);
}

#[test]
fn chinese_is_wrapped_between_characters_and_never_before_a_stop() {
    let text = "用 `&mut` 借用（borrow）一个值，再把它还回去。“完了”，\x1b[1m所有权\x1b[0m：不变。"
        .repeat(3);
    for width in 16..60 {
        let wrapped = wrap(&text, width, "", "");
        assert_eq!(wrapped.replace(['\n', ' '], ""), text.replace(' ', ""));
        for line in wrapped.lines() {
            assert!(display_width(line) <= width, "{line}");
            assert!(
                !line.starts_with(['，', '。', '）', '：', '”']) && !line.ends_with(['（', '“'])
            );
            assert_eq!(line.matches("\x1b[1m").count(), line.matches("\x1b[0m").count());
        }
    }
}
