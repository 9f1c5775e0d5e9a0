//! What could be better in an answer that passes.

use super::diagnostic::Diagnostic;
use super::lints;
use crate::course::judge::Source;
use crate::course::rust::lexer::{Token, rest_of_block, tokens, words};
use crate::course::syllabus::Step;
use crate::probe::Record;

const MOST: usize = 3;

/// What a probe may note, that no rule forbids.
const MANNERS: [&str; 6] = [
    "unflushed_prompt",
    "silent_retry",
    "no_prompt",
    "replays_from_start",
    "clones_at_each_level",
    "leaves_half_a_file",
];

/// Faults of behaviour come first, then the compiler's warnings, our own, and clippy's.
pub fn of(step: &Step, source: &Source, notes: &[Record], warnings: &[Diagnostic]) -> Vec<Record> {
    if words(source.text()) == words(step.model()) {
        return Vec::new();
    }
    let manners = MANNERS.iter().filter_map(|name| notes.iter().find(|note| note.name == *name));
    let mut tips = Vec::from_iter(manners.cloned());
    let from = |is_clippy: bool| {
        let chosen = warnings
            .iter()
            .filter(move |warning| warning.code.starts_with("clippy::") == is_clippy);
        chosen.filter_map(|warning| {
            lints::record(&format!("tip_{}", warning.code.trim_start_matches("clippy::")), warning)
        })
    };
    for tip in from(false).chain(habits(step, source.text())).chain(from(true)) {
        let repeats = |known: &Record| {
            known.name == tip.name
                || known.get("line").is_some_and(|line| tip.get("line") == Some(line))
        };
        if !tips.iter().any(repeats) {
            tips.push(tip);
        }
    }
    // The starter of a step that is there to be debugged is not the learner's own style.
    let is_given = |tip: &Record| {
        let number = tip.get("line").and_then(|line| line.number());
        let line = number.and_then(|number| source.text().lines().nth(number as usize - 1));
        step.shows_callers && line.is_some_and(|line| step.starter().contains(line))
    };
    tips.retain(|tip| !is_given(tip));
    tips.truncate(MOST);
    tips
}

/// Ways of other languages that neither the compiler nor clippy remarks on.
fn habits(step: &Step, text: &str) -> Vec<Record> {
    let all = tokens(text);
    // Tests may print, unwrap and clone as they like.
    let end = all.windows(4).position(|four| {
        matches!(texts(four)[..], ["#", "[", "test", _] | ["[", "cfg", "(", "test"])
    });
    let tokens = &all[..end.unwrap_or(all.len())];
    let code = texts(tokens);
    let has =
        |range: &[&str], piece: &[&str]| range.windows(piece.len()).any(|window| window == piece);
    let mut tips = Vec::new();
    for index in 0..code.len() {
        let (rest, body) = (&code[index..], || block(&code[index..]));
        let (name, subject) = match *rest {
            ["let", "_", "=", "(", ..] => ("tip_leftover_line", ""),
            [name @ ("println" | "eprintln" | "print" | "dbg"), "!", ..]
                if step.parts()[0].is_call() =>
            {
                ("tip_leftover_printing", name)
            }
            ["if", ..]
                if step.id >= "1.2"
                    && has(&rest[..brace(rest)], &["is_some", "("])
                    && has(body(), &["unwrap", "("]) =>
            {
                ("tip_unnecessary_unwrap", "")
            }
            ["while", name, "<", ..] if counts_up(body(), name) && step.id >= "1.2" => {
                ("tip_counting_while", name)
            }
            ["if", name, "=", "=", ..] if step.id >= "1.5" && chain_length(rest, name) >= 3 => {
                ("tip_if_chain", name)
            }
            ["for" | "while" | "loop", ..] if step.id >= "2.1" => {
                let is_passed = |four: &&[&str]| matches!(four, ["(" | ",", _, ".", "clone"]);
                let outer = body()
                    .windows(4)
                    .filter(is_passed)
                    .map(|four| four[1])
                    .find(|name| !has(body(), &[name, "="]));
                match outer.filter(|name| {
                    !has(body(), &["push", "(", name]) && !has(&rest[..3], &[name]) && step.id < "5"
                }) {
                    Some(name) => ("tip_clones_in_a_loop", name),
                    None => continue,
                }
            }
            [name, ".", "contains_key", ..]
                if has(rest, &[name, ".", "get", "("]) || has(rest, &[name, "["]) =>
            {
                ("tip_two_lookups", name)
            }
            ["read_line" | "flush" | "write" | "writeln", ..] if ends_in_unwrap(rest) => {
                ("tip_unwraps_io", "")
            }
            _ => continue,
        };
        let line = text[..tokens[index].start].matches('\n').count() + 1;
        tips.push(Record::new(name).with("line", line).with("name", subject));
    }
    tips
}

/// Where the first block of `code` opens.
fn brace(code: &[&str]) -> usize {
    code.iter().position(|word| *word == "{").unwrap_or(0)
}

fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

/// What stands inside the first braces of `code`.
fn block<'a, 'b>(code: &'a [&'b str]) -> &'a [&'b str] {
    let inside = code.splitn(2, |&word| word == "{").nth(1).unwrap_or_default();
    &inside[..rest_of_block(inside)]
}

/// Whether a loop's body ends by adding 1 to `name`, and changes it nowhere else.
fn counts_up(body: &[&str], name: &str) -> bool {
    let steps: [&[&str]; 2] = [&[name, "+", "=", "1", ";"], &[name, "=", name, "+", "1", ";"]];
    steps.iter().filter_map(|step| body.strip_suffix(*step)).any(|before| {
        !before.windows(3).any(|three| matches!(three, [word, "+" | "-", "="] if *word == name))
    })
}

/// How many branches of an `if` and its `else if`s compare `name` with a constant.
fn chain_length(code: &[&str], name: &str) -> usize {
    let Some(brace) = code.iter().position(|&word| word == "{") else { return 0 };
    let is_constant = |word: &str| {
        word.starts_with(|first: char| {
            first.is_uppercase() || first.is_ascii_digit() || first == '"'
        })
    };
    if !matches!(code[..brace], ["if", word, "=", "=", value] | ["if", word, "=", "=", value, ":", ":", _] if word == name && is_constant(value))
    {
        return 0;
    }
    let after = code.get(brace + block(code).len() + 2..).unwrap_or_default();
    1 + chain_length(after.strip_prefix(&["else"]).unwrap_or(after), name)
}

fn ends_in_unwrap(code: &[&str]) -> bool {
    let statement = code.split(|word| [";", "{", "?"].contains(word)).next().unwrap_or_default();
    statement.windows(3).any(|three| matches!(three, [")", ".", "unwrap" | "expect"]))
}
