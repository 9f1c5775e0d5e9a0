//! The chapters' public items, cut from their source without the bodies, which are the answers.
//!
//! The source is formatted, so an item starts at the left edge and a method one level in.

use super::rust::lexer;
use super::syllabus::{CHAPTERS, embedded};

pub struct Item {
    /// Such as `ch3`.
    pub chapter: &'static str,
    pub name: String,
    /// Its doc comment and its head. A type's are followed by those of its `impl` blocks.
    pub outline: String,
}

/// Every item that a chapter exports.
pub fn items() -> Vec<Item> {
    let mut items = Vec::new();
    for chapter in CHAPTERS {
        let folder = format!("src/chapters/{}/", chapter.folder);
        let files = embedded::FILES.iter().filter(|(path, _)| path.starts_with(&folder));
        let blocks = Vec::from_iter(files.flat_map(|(_, text)| outlines(&unnested(text))));
        let exports = lexer::words(embedded::file(&format!("{folder}mod.rs")));
        let lists =
            exports.split(|&word| word == ";").filter(|words| words.starts_with(&["pub", "use"]));
        let names = lists.flat_map(|words| words.iter().rev().take_while(|&&word| word != ":"));
        let mut names = Vec::from_iter(names.filter(|word| word.starts_with(lexer::is_in_word)));
        names.sort();
        for &name in names {
            let about = blocks.iter().filter(|block| subject(block) == Some(name));
            let outline = Vec::from_iter(about.map(String::as_str)).join("\n");
            items.push(Item { chapter: &chapter.folder[..3], name: name.to_string(), outline });
        }
    }
    items
}

/// The items that `path` means, in any letter case: `Grid`, `ch3::Grid`, `Grid::rows` or `rows`.
pub fn find<'a>(items: &'a [Item], path: &str) -> Vec<&'a Item> {
    let path = path.to_lowercase();
    let names = Vec::from_iter(path.split([':', '.']));
    let named =
        Vec::from_iter(items.iter().filter(|item| names.contains(&&*item.name.to_lowercase())));
    let method = format!("fn {}(", names[names.len() - 1]);
    if named.is_empty() {
        items.iter().filter(|item| item.outline.contains(&method)).collect()
    } else {
        named
    }
}

/// The inside of a file's `pub mod name { ... }`, moved to the left edge, or else the whole file.
fn unnested(source: &str) -> String {
    let module = source.split_once("\npub mod ").and_then(|(_, rest)| rest.split_once("\n}"));
    module.map_or(source.to_string(), |(inside, _)| {
        inside[inside.find('\n').unwrap_or(0)..].replace("\n    ", "\n")
    })
}

/// The public items and the `impl` blocks of a file, without bodies and without what is private.
fn outlines(source: &str) -> Vec<String> {
    let (mut blocks, mut block, mut comment) = (Vec::new(), String::new(), String::new());
    // The line that ends the body which is being skipped.
    let mut skip_to: Option<String> = None;
    let (mut head, mut hides) = (String::new(), false);
    for line in source.lines().filter(|line| !line.is_empty()) {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        if let Some(end) = &skip_to {
            if line.starts_with(end) {
                skip_to = None;
            }
            continue;
        } else if code.starts_with("///") || code.starts_with("#[derive") {
            comment += &format!("{line}\n");
            continue;
        } else if code.starts_with("//") || code.starts_with('#') {
            continue;
        }
        head += &format!("{line}\n");
        let is_function = lexer::words(&head).iter().take(3).any(|&word| word == "fn");
        if is_function && !code.ends_with(['{', ';']) || code.ends_with('=') {
            continue;
        }
        let mut text = std::mem::take(&mut head);
        if is_function && code.ends_with('{') {
            skip_to = Some(format!("{indent}}}"));
            text = format!("{};\n", text.trim_end().trim_end_matches('{').trim_end());
        }
        // The members of a struct and of a plain `impl` are private unless they say otherwise.
        let is_shown = indent.is_empty() || !hides || text.trim_start().starts_with("pub ");
        let comment = std::mem::take(&mut comment);
        if is_shown {
            block += &(comment + &text);
        } else if code.ends_with(',') && !is_function && !block.contains(PRIVATE) {
            block += PRIVATE;
        }
        if indent.is_empty() && code.ends_with('{') && !is_function {
            hides =
                code.contains("struct ") || (code.starts_with("impl") && !code.contains(" for "));
        } else if !text.starts_with(' ') {
            blocks.push(std::mem::take(&mut block));
        }
    }
    blocks
}

/// What stands for the fields that a user of a struct cannot see.
const PRIVATE: &str = "    // private fields\n";

/// The name of the item that an outline defines, or that its `impl` is for.
fn subject(outline: &str) -> Option<&str> {
    let words = lexer::words(outline);
    let start = words.iter().position(|word| ["pub", "impl"].contains(word))?;
    let head = words[start..].split(|word| ["{", ";"].contains(word)).next()?;
    match head {
        ["pub", "(" | "use", ..] => None,
        ["pub", "const", "fn", name, ..] | ["pub", _, name, ..] => Some(name),
        _ => {
            let target = head.rsplit(|&word| word == "for").next()?;
            target
                .iter()
                .copied()
                .find(|word| word.len() > 1 && word.starts_with(char::is_uppercase))
        }
    }
}
