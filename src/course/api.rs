//! The chapters' public items, cut from their source without the bodies, which are the answers.

use super::rust::{self, Item, ItemKind};
use super::syllabus::CHAPTERS;

pub struct ApiItem {
    /// Such as `ch3`.
    pub chapter: &'static str,
    pub name: &'static str,
    /// Its doc comment and its head. A type's are followed by those of its `impl` blocks.
    pub outline: String,
}

impl ApiItem {
    pub fn import(&self) -> String {
        format!("use arraycade::{}::{};", self.chapter, self.name)
    }

    /// The outline as a block of code, whose comments can be translated.
    pub fn as_markdown(&self) -> String {
        format!("```rust\n{}```", self.outline)
    }
}

/// Every item that a chapter exports.
pub fn items() -> Vec<ApiItem> {
    let mut found = Vec::new();
    for chapter in CHAPTERS {
        let all = rust::items_with_modules(chapter.module("mod"), &|name| {
            Some(chapter.module(name.trim_start_matches("r#")))
        });
        let exports =
            all.iter().filter(|item| item.kind == ItemKind::Use && item.module.is_empty());
        let mut names: Vec<&str> = exports.map(|item| item.name).collect();
        names.sort_unstable();
        for name in names {
            let mut text = String::new();
            for group in all.chunk_by(|_, next| next.owner.is_some()) {
                let item = &group[0];
                let is_shown = match item.kind {
                    ItemKind::Module | ItemKind::Use => false,
                    kind => item.is_pub || kind == ItemKind::Impl,
                };
                if is_shown && item.name == name {
                    text += &outline(item, &group[1..]);
                }
            }
            found.push(ApiItem { chapter: &chapter.folder[..3], name, outline: text });
        }
    }
    // A macro has no outline.
    found.retain(|item| !item.outline.is_empty());
    found
}

/// The items that `path` means, in any letter case: `Grid`, `ch3::Grid`, `Grid::rows` or `rows`.
pub fn find<'a>(items: &'a [ApiItem], path: &str) -> Vec<&'a ApiItem> {
    let names = || path.split([':', '.']);
    let is_named = |item: &ApiItem| names().any(|name| name.eq_ignore_ascii_case(item.name));
    let method = format!("fn {}(", names().next_back().unwrap_or(path)).to_lowercase();
    let by_name = items.iter().any(is_named);
    let is_meant =
        |item: &&ApiItem| if by_name { is_named(item) } else { item.outline.contains(&method) };
    items.iter().filter(is_meant).collect()
}

/// An item and its public members, without the bodies of functions.
fn outline(item: &Item, members: &[Item]) -> String {
    if members.is_empty() || item.text.ends_with(';') {
        return declaration(item, "");
    }
    let mut text = format!("{}{} {{\n", documentation(item, ""), item.head);
    let is_trait = item.kind == ItemKind::Trait || item.head.contains(" for ");
    for member in members.iter().filter(|member| member.is_pub || is_trait) {
        text += &declaration(member, "    ");
    }
    if item.kind == ItemKind::Struct && members.iter().any(|field| !field.is_pub) {
        text += "    // private fields\n";
    }
    text + "}\n"
}

fn declaration(item: &Item, indent: &str) -> String {
    let text = match item.kind {
        ItemKind::Function => &format!("{};", item.head.trim_end_matches(';')),
        _ => item.text,
    };
    format!("{}{indent}{text}\n", documentation(item, indent))
}

/// The doc comment of an item, and its `derive`.
fn documentation(item: &Item, indent: &str) -> String {
    let lines = item.preamble.lines().map(str::trim);
    let shown = lines.filter(|line| line.starts_with("///") || line.starts_with("#[derive"));
    shown.map(|line| format!("{indent}{line}\n")).collect()
}
