//! The English, cut into the pieces that are translated.

use std::collections::BTreeSet;
use std::fs;

use arraycade::course::api;
use arraycade::message::catalogue;
use arraycade::message::pieces::pieces;

use crate::support::{files, root};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Entry,
    Prose,
    Comment,
    Picture,
    /// It is not translated. The program prints it again in the other language.
    Transcript,
}

pub struct Piece {
    pub kind: Kind,
    pub english: String,
    /// What its checksum is made from. An entry's name is a part of that.
    pub key: String,
}

/// Each file that is translated, with its pieces.
pub fn sources() -> Vec<(String, Vec<Piece>)> {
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

pub fn entries_of(catalogue: &str) -> Vec<Piece> {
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
    pub fn has_words(&self) -> bool {
        let mut text = self.english.replace("</details>", "");
        if self.kind == Kind::Entry {
            text = catalogue::fill(&text, &mut |_, form| (!form.contains('|')).then(String::new));
        }
        let prose: String = text.split('`').step_by(2).collect();
        self.kind == Kind::Picture
            || prose.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic))
    }

    /// What a translation must have in common with the English.
    pub fn skeleton(&self, text: &str) -> Vec<String> {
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
