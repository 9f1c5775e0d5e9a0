//! Step 5.3. A copy shows by its address, and a leak by an allocation that is never freed.

use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

const TEXT: Param = Param::Words("text", "(;PB[Zoë];B[cb])");

pub fn parts() -> Vec<Part> {
    let split_value = probe!(|args| {
        let text = args.text();
        let halves: Option<(&str, &str)> = exercise::split_value(&text);
        Ok(halves.map(|(value, rest)| (slice_of(&text, value), slice_of(&text, rest))).into())
    });
    let tokens = probe!(|args| {
        let text = args.text();
        let shown = exercise::tokens(&text).into_iter().map(|token| {
            let (kind, line): (ch5::TokenKind, usize) = (token.kind, token.line);
            let text = slice_of(&text, token.text);
            record!(token { kind: Value::variant(kind), text, line })
        });
        Ok(Vec::from_iter(shown).into())
    });
    let property = probe!(|args| {
        let text = args.text();
        let tokens = exercise::tokens(&text);
        let value: Option<&str> = exercise::property(&tokens, "B");
        Ok(record!(first_move { value: value.map(|value| slice_of(&text, value)) }).into())
    });
    let player = probe!(|args| {
        let (mark, text) = (args.mark()?, args.text());
        let (name, leaked): (Option<&str>, usize) = leaks(|| exercise::player(&text, mark));
        let name = name.map(|name| slice_of(&text, name));
        Ok(if leaked == 0 { name.into() } else { record!(leaky { name, leaked }).into() })
    });
    let each_mark = || combined(&["X", "O"], " ", &files());
    vec![
        Part::new("split_value", &[TEXT], values, split_value)
            .mistake("copies", is_right_or_copied)
            .mistake("no_escapes", |case| case.says(text(case).split_once(']')))
            .mistake("last_bracket", |case| case.says(text(case).rsplit_once(']')))
            .mistake("escaped_backslash", |case| case.right() || case.args.contains(r"\\"))
            .mistake("counts_characters", |case| case.right() || !case.args.is_ascii())
            .mistake("no_end", |case| case.right() || case.expected().is("None"))
            .mistake("keeps_the_bracket", |case| {
                let halves = case.yours().items().iter().flat_map(Value::items);
                case.right() || join(halves.map(Value::text), "") == text(case)
            })
            .mistake("escape_lasts", |case| case.right() || case.args.contains('\\')),
        Part::new("tokens", &[TEXT], files, tokens)
            .needs(&["struct Token"])
            .mistake("copies", is_right_or_copied),
        Part::new("property", &[TEXT], files, property).mistake("copies", is_right_or_copied),
        Part::new("player", &[Param::Mark, TEXT], each_mark, player)
            .mistake("leaks", |case| case.right() || case.yours().is("leaky")),
    ]
}

fn text(case: &Case) -> String {
    Args::new(&case.args).text()
}

fn is_right_or_copied(case: &Case) -> bool {
    fn has_a_copy(value: &Value) -> bool {
        match value {
            Value::Record(record) => {
                value.is("copy") || record.fields.iter().any(|(_, field)| has_a_copy(field))
            }
            _ => value.items().iter().any(has_a_copy),
        }
    }
    case.right() || has_a_copy(case.yours())
}

/// Every text of up to five of the characters that matter, and then some others.
fn values() -> Vec<String> {
    let mut all = sequences(&["a", "]", "\\", "茶"], "", 5);
    all.extend(listed(&["a b] c", "a[b]c]", "(;)];)", "é~🦀]~é", r"a\~]b", r"\\\\\\\]\\\\]a"]));
    all
}

fn files() -> Vec<String> {
    listed(&[
        "(",
        "B",
        "[",
        "B[]",
        "B;",
        "é)",
        "~;~~;",
        "B [aa]",
        "[B][aa]",
        "(;B[cb])",
        "(;AB[aa][bb];B[cc];W[ab];B[ba])",
        "(;PB[Zoë]PW[张三];B[cb])",
        "(;PW[Al]C[one~two]~PB[Bo]~;W[aa])",
        r"(;C[PB[no\];B[aa\]]PB[a\\];B[bb])",
        "(;W[aa])(;PB[Al]PW[Bo];B[bb])",
        "(;W[aa](;B[bb])(;B[cc]))",
        "(;PB[Al]Zz[1];B[never~closed",
    ])
}
