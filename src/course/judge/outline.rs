//! The items that a learner's files declare, read from their tokens. Macros are not expanded.

use super::source::Source;
use crate::course::check::Item;
use crate::course::rust::lexer::{Token, is_in_word, tokens};

const KINDS: [&str; 10] =
    ["mod", "use", "impl", "fn", "struct", "enum", "trait", "type", "const", "static"];
const MAX_DEPTH: usize = 16;

/// Every item, in the order of the text.
pub fn outline(source: &Source) -> Vec<Item> {
    let top = Item {
        kind: String::new(),
        name: String::new(),
        module: Vec::new(),
        owner: None,
        is_pub: true,
        is_in_reach: true,
        is_documented: false,
    };
    let mut reader = Reader { source, items: Vec::new() };
    reader.read(source.text(), &top);
    reader.items
}

struct Reader<'a> {
    source: &'a Source,
    items: Vec<Item>,
}

impl Reader<'_> {
    /// Reads a file, or the inside of a module or an `impl`. Each item starts as a copy of `blank`.
    fn read(&mut self, text: &str, blank: &Item) {
        for (before, code) in split(text, &[";", "}"]) {
            let words: Vec<&str> = code.iter().map(|token| token.text).collect();
            let is_kind =
                |at: &usize| KINDS.contains(&words[*at]) && words.get(at + 1) != Some(&"fn");
            let Some(at) = (0..words.len()).find(is_kind) else { continue };
            let item = Item {
                kind: words[at].to_string(),
                name: words.get(at + 1).unwrap_or(&"").to_string(),
                is_pub: is_pub(&code),
                is_documented: has_comment(before, ["///", "/**"]),
                ..blank.clone()
            };
            match words[at] {
                "mod" => self.module(item, inside(text, &code[at..], &["{"])),
                "use" => self.import(item, &words[at + 1..]),
                "struct" => self.fields(item, inside(text, &code[at..], &["{", "("])),
                "impl" if blank.owner.is_none() => {
                    let owner = implemented_for(&words[at..]);
                    let body = inside(text, &code[at..], &["{"]).unwrap_or_default();
                    self.read(
                        body,
                        &Item { owner: owner.map(|name| name.to_string()), ..blank.clone() },
                    );
                }
                _ => self.items.push(item),
            }
        }
    }

    fn module(&mut self, mut item: Item, body: Option<&str>) {
        let path = [&item.module[..], std::slice::from_ref(&item.name)].concat();
        let in_file = |ending| {
            let name = format!("/{}{ending}", path.join("/"));
            self.source.0.iter().find(|(file, _)| file.ends_with(&name)).map(|(_, text)| &**text)
        };
        let body = body.or(in_file(".rs")).or(in_file("/mod.rs")).unwrap_or_default();
        let start = tokens(body).first().map_or(body.len(), |token| token.start);
        item.is_documented |= has_comment(&body[..start], ["//!", "/*!"]);
        let blank =
            Item { module: path, is_in_reach: item.is_in_reach && item.is_pub, ..item.clone() };
        self.items.push(item);
        if blank.module.len() < MAX_DEPTH {
            self.read(body, &blank);
        }
    }

    /// One item for each name that a `use` brings in. A glob is named `*`.
    fn import(&mut self, item: Item, words: &[&str]) {
        for pair in words.windows(2) {
            if [",", "}", ";"].contains(&pair[1]) && ![",", "{", "}"].contains(&pair[0]) {
                self.items.push(Item { name: pair[0].to_string(), ..item.clone() });
            }
        }
    }

    fn fields(&mut self, item: Item, body: Option<&str>) {
        self.items.push(item.clone());
        for (number, (before, code)) in split(body.unwrap_or_default(), &[","]).iter().enumerate() {
            let is_named = |three: &&[Token]| three[1].text == ":" && three[2].text != ":";
            let name = code.windows(3).find(is_named).filter(|three| three[0].text != ":");
            self.items.push(Item {
                kind: "field".to_string(),
                name: name.map_or(number.to_string(), |three| three[0].text.to_string()),
                owner: Some(item.name.clone()),
                is_pub: is_pub(code),
                is_documented: has_comment(before, ["///", "/**"]),
                ..item.clone()
            });
        }
    }
}

/// The type in the head of an `impl`: its last name outside angle brackets.
fn implemented_for<'a>(words: &[&'a str]) -> Option<&'a str> {
    let (mut depth, mut name) = (0, None);
    for &word in words.iter().take_while(|word| !["{", "where"].contains(word)) {
        depth += i32::from(word == "<") - i32::from(word == ">");
        if depth <= 0 && word.starts_with(is_in_word) {
            name = Some(word);
        }
    }
    name
}

/// Cuts `text` after each of the `ends` that is outside all brackets. A piece is the comments and
/// attributes at its start, and then its tokens.
fn split<'a>(text: &'a str, ends: &[&str]) -> Vec<(&'a str, Vec<Token<'a>>)> {
    let (mut pieces, mut code) = (Vec::new(), Vec::<Token>::new());
    let (mut start, mut depth) = (0, 0);
    for token in tokens(text) {
        depth += nesting(&token);
        code.push(token);
        if depth == 0 && token.text == "]" && code[0].text == "#" {
            code.clear();
        } else if depth == 0 && ends.contains(&token.text) {
            pieces.push((&text[start..code[0].start], std::mem::take(&mut code)));
            start = token.start + token.text.len();
        }
    }
    if let Some(first) = code.first() {
        pieces.push((&text[start..first.start], code));
    }
    pieces
}

/// The text between the first of these opening brackets and its partner.
fn inside<'a>(text: &'a str, code: &[Token], brackets: &[&str]) -> Option<&'a str> {
    let open = code.iter().position(|token| brackets.contains(&token.text))?;
    let mut depth = 0;
    let close = code[open..].iter().find(|token| {
        depth += nesting(token);
        depth == 0
    })?;
    Some(&text[code[open].start + 1..close.start])
}

fn nesting(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// `pub(crate)` and its like do not count.
fn is_pub(code: &[Token]) -> bool {
    matches!(code, [first, second, ..] if first.text == "pub" && second.text != "(")
}

/// Whether `text` has a comment that starts in one of these ways, and says something.
fn has_comment(text: &str, [line, block]: [&str; 2]) -> bool {
    let lines = text.lines().filter_map(|text| text.trim().strip_prefix(line));
    let blocks = text.split(block).skip(1).filter_map(|rest| rest.split("*/").next());
    lines.chain(blocks).any(|said| !said.starts_with('/') && said.contains(char::is_alphanumeric))
}
