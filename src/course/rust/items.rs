//! What a file declares, outside the bodies of its functions.

use super::lexer::{Token, is_in_word, tokens};

const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ItemKind {
    Module,
    Use,
    Impl,
    Trait,
    Function,
    Struct,
    Field,
    /// An enum, a type alias, a constant or a static.
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub struct Item<'a> {
    pub kind: ItemKind,
    /// For an `impl`, the name of its type. A `use` gives one item for each name, which may be `*`.
    pub name: &'a str,
    /// The modules around it, each followed by `::`.
    pub module: String,
    /// The type or the trait of which it is a field or a method.
    pub owner: Option<&'a str>,
    /// Whether it has a plain `pub`. `pub(crate)` does not count.
    pub is_pub: bool,
    /// Whether all the modules around it have one.
    pub is_in_reach: bool,
    pub is_documented: bool,
    /// The comments, attributes and white space before it.
    pub preamble: &'a str,
    /// Its place in its file, in bytes.
    pub start: usize,
    pub text: &'a str,
    /// The part of its text before the braces.
    pub head: &'a str,
}

impl Item<'_> {
    /// Such as `score::Score`, or `Score::add` for an item with an owner.
    pub fn path(&self) -> String {
        match self.owner {
            Some(owner) if self.kind == ItemKind::Field => format!("{owner}.{}", self.name),
            Some(owner) => format!("{owner}::{}", self.name),
            None => self.module.clone() + self.name,
        }
    }
}

/// Every item of one file, in order. The members of an item follow it.
pub fn items(text: &str) -> Vec<Item<'_>> {
    items_with_modules(text, &|_| None)
}

/// The same, with what is in other files. `file_of` gives the text of a module such as `a::b`.
pub fn items_with_modules<'a>(
    text: &'a str,
    file_of: &dyn Fn(&str) -> Option<&'a str>,
) -> Vec<Item<'a>> {
    let mut reader = Reader { file_of, items: Vec::new() };
    reader.read(text, &tokens(text), 0, &Item { is_in_reach: true, ..Item::default() });
    reader.items
}

struct Reader<'a, 'b> {
    file_of: &'b dyn Fn(&str) -> Option<&'a str>,
    items: Vec<Item<'a>>,
}

impl<'a> Reader<'a, '_> {
    /// Reads `code`, which is the tokens of `file` from byte `end` on. `blank` has the module and
    /// the owner of the items in it.
    fn read(&mut self, file: &'a str, code: &[Token<'a>], mut end: usize, blank: &Item<'a>) {
        let is_field = blank.kind == ItemKind::Field;
        for piece in split(code, if is_field { "," } else { ";}" }) {
            let outer = piece.iter().filter(|token| token.depth == code[0].depth);
            let outer: Vec<_> = outer.skip_while(|token| "#![]".contains(token.text)).collect();
            let words: Vec<_> = outer.iter().map(|token| token.text).collect();
            let (Some(first), Some(last)) = (outer.first(), piece.last()) else { continue };
            let preamble = &file[end..first.start];
            end = last.start + last.text.len();
            let Some((kind, name)) = kind_and_name(&words, is_field) else { continue };

            let open = outer.iter().find(|token| token.text == "{");
            let mut item = Item {
                kind,
                name,
                is_pub: words[0] == "pub" && words.get(1) != Some(&"("),
                is_documented: has_comment(preamble, "///", "/**"),
                preamble,
                start: first.start,
                text: &file[first.start..end],
                head: file[first.start..open.map_or(end, |open| open.start)].trim_end(),
                ..blank.clone()
            };
            if kind == ItemKind::Use {
                for pair in piece.windows(2) {
                    if ",};".contains(pair[1].text) && !",{}".contains(pair[0].text) {
                        self.items.push(Item { name: pair[0].text, ..item.clone() });
                    }
                }
                continue;
            }

            // Its members are in its last pair of brackets, or else in a file of their own.
            let open = outer.iter().rfind(|token| "{(".contains(token.text));
            let mut start = open.map_or(end, |open| open.start + 1);
            let mut body = piece.to_vec();
            body.retain(|token| token.start >= start && token.depth > first.depth);
            let mut file = file;
            let mut member = Item { owner: Some(name), ..blank.clone() };
            match kind {
                _ if blank.owner.is_some() || blank.module.split("::").count() > MAX_DEPTH => {
                    body.clear();
                }
                ItemKind::Module => {
                    if let Some(text) = (self.file_of)(&item.path()).filter(|_| last.text == ";") {
                        (file, body, start) = (text, tokens(text), 0);
                    }
                    let top = &file[start..body.first().map_or(start, |token| token.start)];
                    item.is_documented |= has_comment(top, "//!", "/*!");
                    member.owner = None;
                    member.module = item.path() + "::";
                    member.is_in_reach &= item.is_pub;
                }
                ItemKind::Struct => member.kind = ItemKind::Field,
                ItemKind::Impl | ItemKind::Trait => {}
                _ => body.clear(),
            }
            self.items.push(item);
            self.read(file, &body, start, &member);
        }
    }
}

/// Cuts `code` after each of the signs in `ends` that is outside all brackets.
fn split<'a, 'b>(code: &'b [Token<'a>], ends: &str) -> Vec<&'b [Token<'a>]> {
    let mut angles = 0;
    let goes_on = |token: &Token, next: &Token| {
        angles += i32::from(token.text == "<") - i32::from(next.text == ">" && token.text != "-");
        let is_end = token.depth == code[0].depth && ends.contains(token.text);
        !is_end || next.text == ";" || (token.text == "," && angles > 0)
    };
    code.chunk_by(goes_on).collect()
}

/// `words` are the tokens of an item, without those inside its brackets.
fn kind_and_name<'a>(words: &[&'a str], is_field: bool) -> Option<(ItemKind, &'a str)> {
    (0..words.len()).find_map(|index| match words[index..] {
        // A field of a tuple struct is named after its type.
        [name, ..] if is_field => {
            (!["pub", "(", ")"].contains(&name)).then_some((ItemKind::Field, name))
        }
        ["impl", ..] => Some((ItemKind::Impl, implemented_for(words))),
        ["mod", name, ..] => Some((ItemKind::Module, name)),
        ["use", name, ..] => Some((ItemKind::Use, name)),
        ["trait", name, ..] => Some((ItemKind::Trait, name)),
        ["fn", name, ..] => Some((ItemKind::Function, name)),
        ["struct", name, ..] => Some((ItemKind::Struct, name)),
        ["enum" | "type" | "static", name, ..] | ["const", name, ":", ..] => {
            Some((ItemKind::Other, name))
        }
        _ => None,
    })
}

/// The type in the head of an `impl`: its last name outside angle brackets.
fn implemented_for<'a>(words: &[&'a str]) -> &'a str {
    let mut angles = 0;
    let head = words.iter().take_while(|word| !["{", "where"].contains(word));
    let names = head.filter(|&&word| {
        angles += i32::from(word == "<") - i32::from(word == ">");
        angles <= 0 && word.starts_with(is_in_word)
    });
    names.last().unwrap_or(&"")
}

/// Whether `text` has a comment that starts in one of these two ways, and says something.
fn has_comment(text: &str, line: &str, block: &str) -> bool {
    let lines = text.lines().filter_map(|text| text.trim().strip_prefix(line));
    let blocks = text.split(block).skip(1).filter_map(|rest| rest.split("*/").next());
    lines.chain(blocks).any(|said| !said.starts_with('/') && said.contains(char::is_alphanumeric))
}
