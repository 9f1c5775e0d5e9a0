//! Two types that do not go together: what the difference between them is.

use super::pattern::{in_error, plain_types};
use crate::course::judge::Source;
use crate::course::mentor::diagnostic::Diagnostic;
use crate::probe::Record;
use crate::record;

const INTEGERS: [&str; 13] = [
    "integer", "usize", "isize", "u8", "u16", "u32", "u64", "u128", "i8", "i16", "i32", "i64",
    "i128",
];

/// How the compiler names a pair of types.
const PAIRS: [&str; 10] = [
    "expected `{wanted}`, found `{found}`",
    "expected `{wanted}`, found {found}",
    "expected {wanted}, found `{found}`",
    "can't compare `{found}` with `{wanted}`",
    "no implementation for `{found} {sign} {wanted}`",
    "cannot add `{wanted}` to `{found}`",
    "cannot subtract `{wanted}` from `{found}`",
    "cannot multiply `{found}` by `{wanted}`",
    "cannot divide `{found}` by `{wanted}`",
    "cannot calculate the remainder of `{found}` divided by `{wanted}`",
];

pub fn find(source: &Source, error: &Diagnostic) -> Option<Record> {
    // A syntax error also says what it expected and found, but those are no types.
    if error.code.is_empty() {
        return None;
    }
    let has = |pattern| in_error(pattern, error, record!(pair));
    if let Some(idea) = has("`{sign}` cannot be applied to type `{found}`") {
        let is_comparison = ["==", "!=", "<", ">", "<=", ">="].contains(&idea.get("sign")?.text());
        let name = match idea.get("found")?.text() {
            found if found.starts_with("Result<") => "operator_on_result",
            _ if is_comparison => "cannot_compare",
            "&str" => "joins_text",
            found if found.starts_with('&') => "operator_on_reference",
            found if found.starts_with("Option<") => "operator_on_option",
            _ => "no_arithmetic",
        };
        return Some(Record { name: name.to_string(), ..idea });
    }
    if has("expected an array with a size of {wanted}, found one with a size of {found}").is_some()
    {
        return has("size of {wanted}, found one with a size of {found}")
            .map(|idea| Record { name: "array_size".into(), ..idea });
    }
    let pair = PAIRS.iter().find_map(|pattern| has(pattern))?;
    let (wanted, found) =
        (plain_types(pair.get("wanted")?.text()), plain_types(pair.get("found")?.text()));
    let code = error.spans.first().map_or("", |span| span.code.as_str());
    let name = match (&*wanted, &*found) {
        ("bool", "()") if code.contains(" = ") => "assigns_in_condition",
        _ if has("you might have meant to compare for equality").is_some() => {
            "assigns_in_condition"
        }
        (_, "()") if has("remove this semicolon").is_some() => "last_semicolon",
        (_, "()") if has("implicitly returns `()`").is_some() => "no_result",
        (_, "()") if ["for ", "while "].iter().any(|word| code.starts_with(word)) => {
            "loop_has_no_value"
        }
        _ if has("`if` and `else` have incompatible types").is_some() => "branches_differ",
        _ if has("`match` arms have incompatible types").is_some() => "branches_differ",
        ("()", _) if has("try adding a return type").is_some() => "no_return_type",
        ("()", found) if found.starts_with("Result<(), ") && code.contains("write") => {
            "write_without_question_mark"
        }
        ("()", _) if has("you might have meant to return this value").is_some() => {
            "value_without_return"
        }
        ("()", _) => "stray_value",
        (_, "()") => "gives_nothing",
        _ if error.code == "E0369" => without_operator(&found, &wanted),
        _ => difference(&wanted, &found, is_matched(source, error)),
    };
    let name = match (name, error.code == "E0277" && error.message.starts_with("can't compare")) {
        ("needs_star" | "needs_ampersand", true) => "compares_reference",
        ("needs_ampersand", _) if code.starts_with('*') => "star_too_many",
        _ => name,
    };
    Some(Record::new(name).with("wanted", wanted).with("found", found))
}

/// Whether the error is in the pattern of a `match` arm.
fn is_matched(source: &Source, error: &Diagnostic) -> bool {
    let rest = error
        .place()
        .and_then(|place| Some(String::from_iter(source.line(place)?.chars().skip(place.column))));
    rest.is_some_and(|rest| rest.contains("=>"))
}

fn without_operator(left: &str, right: &str) -> &'static str {
    match left {
        "&str" | "&String" | "char" | "String" if INTEGERS.contains(&right) => "repeats_text",
        "&str" | "&String" | "char" => "joins_text",
        _ if left.starts_with(['[']) || left.starts_with("Vec<") => "operator_on_list",
        _ if left.starts_with("Option<") => "operator_on_option",
        _ if left.starts_with('&') => "operator_on_reference",
        "bool" => "bool_as_number",
        _ => "no_arithmetic",
    }
}

fn difference(wanted: &str, found: &str, is_pattern: bool) -> &'static str {
    // The compiler writes `_` for what it has not worked out.
    let same = |a: &str, b: &str| {
        let head = |name: &str| name.split('<').next().unwrap_or_default().to_string();
        let numbers = [a, b].contains(&"integer") && INTEGERS.contains(&a) && INTEGERS.contains(&b);
        a == b
            || numbers
            || [a, b].contains(&"_")
            || (head(a) == head(b) && (a.contains('_') || b.contains('_')))
    };
    let behind =
        |name: &'_ str| name.strip_prefix("&mut ").or(name.strip_prefix('&')).map(str::to_string);
    let is_text = |name: &str| ["String", "str"].contains(&name.trim_start_matches('&'));
    let is_option = |name: &str| name.trim_start_matches('&').starts_with("Option<");
    let (wants_number, is_number) = (INTEGERS.contains(&wanted), INTEGERS.contains(&found));
    match (wanted, found) {
        ("String", "&str") if is_pattern => "matches_a_string",
        ("String", "&str") => "needs_a_string",
        ("&str", "String") => "needs_a_str",
        ("char", text) | (text, "char") if is_text(text) => "char_or_text",
        _ if wants_number && is_number => "integer_types",
        ("bool", _) if is_number || is_option(found) => "not_a_bool",
        (_, "bool") if wants_number => "bool_as_number",
        ("f64" | "f32", _) | (_, "f64" | "f32" | "float" | "floating-point number") => {
            "float_or_integer"
        }
        _ if wanted.starts_with("&mut ")
            && found.starts_with('&')
            && !found.starts_with("&mut ") =>
        {
            "needs_mut_reference"
        }
        _ if behind(wanted).is_some_and(|inside| same(&inside, found)) => "needs_ampersand",
        _ if behind(found).is_some_and(|inside| same(&inside, wanted)) => "needs_star",
        _ if wanted != found && wanted.replace('&', "") == found.replace('&', "") => {
            "reference_inside"
        }
        _ if is_option(wanted) && !is_option(found) && !found.starts_with("Result<") => {
            "needs_some"
        }
        _ if is_option(found) && !is_option(wanted) && !wanted.starts_with("Result<") => {
            "option_for_content"
        }
        _ if wanted.starts_with("Result<") && !found.starts_with("Result<") => "needs_ok",
        _ if found.starts_with("Result<") && !wanted.starts_with("Result<") => "result_for_content",
        _ if is_text(wanted) && !is_text(found) => "needs_text",
        _ if is_text(found) && wants_number => "needs_a_number",
        _ if wanted.starts_with("Vec<") && found.starts_with(['[', '&']) => "needs_a_vec",
        _ if wanted.starts_with('[') && found.starts_with("Vec<") => "needs_an_array",
        _ if wanted.starts_with("Vec<")
            && ["Map<", "Filter<", "FlatMap<", "Range", "Split", "Iter"]
                .iter()
                .any(|start| found.starts_with(start)) =>
        {
            "needs_collect"
        }
        _ if wanted.starts_with('&') && !found.starts_with('&') && found.starts_with("Vec<") => {
            "needs_ampersand"
        }
        _ => "types_differ",
    }
}
