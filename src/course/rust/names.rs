//! Which files and functions a piece of code refers to.

use super::items::{ItemKind, items};
use super::lexer::words;

/// The files that the `mod` lines of `text` may mean, and those that it includes, as paths from the
/// exercise's folder. The text's own file is in `folder`, and its modules are in `below`.
pub fn module_files(text: &str, folder: &str, below: &str) -> Vec<String> {
    let mut files = Vec::new();
    for item in
        items(text).iter().filter(|it| it.kind == ItemKind::Module && it.text.ends_with(';'))
    {
        let inline = item.module.replace("::", "/");
        match words(item.preamble).windows(3).find(|three| three[..2] == ["path", "="]) {
            Some(three) => files.push(format!("{folder}{inline}{}", three[2].trim_matches('"'))),
            None => files
                .extend([".rs", "/mod.rs"].map(|end| format!("{below}{inline}{}{end}", item.name))),
        }
    }
    for four in words(text).windows(4) {
        if let ["include" | "include_str" | "include_bytes", "!", _, path] = four {
            files.push(format!("{folder}{}", path.trim_matches('"')));
        }
    }
    files
}

/// Whether `code` imports or calls `function` of `module`. It goes by names alone.
pub fn uses_function(code: &[&str], module: &str, function: &str) -> bool {
    let has = |piece: &[&str]| code.windows(piece.len()).any(|window| window == piece);
    let imports = |statement: &[&str]| {
        let mut words = statement.iter();
        ["use", module, function].iter().all(|wanted| words.any(|word| word == wanted))
    };
    let calls = |three: &[&str]| three[0] != "." && three[1..] == [function, "("];
    has(&[module, ":", ":", function])
        || code.split(|&word| word == ";").any(imports)
        || code.contains(&module) && code.windows(3).any(calls) && !has(&["fn", function])
}
