//! Two types that do not go together: what the difference between them is.

use crate::course::mentor::diagnostic::Diagnostic;
use crate::course::mentor::pattern::{Holes, fill};
use crate::message::{Key, keys};

/// How the compiler names a pair of types.
const PAIRS: [&str; 12] = [
    "expected `{wanted}`, found `{found}`",
    "expected `{wanted}`, found {found}",
    "expected {wanted}, found `{found}`",
    "can't compare `{found}` with `{wanted}`",
    "no implementation for `{found} {sign} {wanted}`",
    "cannot add `{wanted}` to `{found}`",
    "cannot add-assign `{wanted}` to `{found}`",
    "cannot subtract `{wanted}` from `{found}`",
    "cannot multiply `{found}` by `{wanted}`",
    "cannot divide `{found}` by `{wanted}`",
    "cannot calculate the remainder of `{found}` divided by `{wanted}`",
    "cannot be applied to type `{found}`",
];

/// A type, apart from any `&` before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    Unit,
    Result,
    Option,
    Iterator,
    List,
    Text,
    Char,
    Bool,
    Float,
    Integer,
    Other,
}

fn kind(name: &str) -> Kind {
    let name = name.trim_start_matches('&').trim_start_matches("mut ");
    match name.split('<').next().unwrap_or(name) {
        "()" => Kind::Unit,
        "Result" => Kind::Result,
        "Option" => Kind::Option,
        "Map" | "Filter" | "FilterMap" | "FlatMap" | "Iter" | "Split" | "SplitWhitespace" => {
            Kind::Iterator
        }
        list if list == "Vec" || list.starts_with('[') => Kind::List,
        "String" | "str" => Kind::Text,
        "char" => Kind::Char,
        "bool" => Kind::Bool,
        "f32" | "f64" | "float" | "floating-point number" => Kind::Float,
        "integer" | "usize" | "isize" => Kind::Integer,
        other if other.strip_prefix(['u', 'i']).is_some_and(|bits| bits.parse::<u8>().is_ok()) => {
            Kind::Integer
        }
        _ => Kind::Other,
    }
}

pub fn find(error: &Diagnostic) -> Option<(Key, Holes)> {
    // A syntax error also says what it expected and found, but those are no types.
    let mut holes =
        PAIRS.iter().find_map(|pair| error.holes(pair)).filter(|_| !error.code.is_empty())?;
    holes.iter_mut().for_each(|(_, name)| name.retain(|sign| sign != '`'));
    let found = fill("{found}", &holes);
    holes.push(("wanted", found.clone()));
    let wanted = fill("{wanted}", &holes);
    let says = |words| error.holes(words).is_some();
    let lacks_operator = ["E0368", "E0369"].contains(&&*error.code);
    let is_loop = ["for ", "while "].iter().any(|word| error.snippet.starts_with(word));
    let is_same_kind = kind(&wanted) == kind(&found);
    // The compiler writes `_` and `integer` for what it has not worked out.
    let is_same_value = wanted.replace("&mut ", "").replace('&', "")
        == found.replace("&mut ", "").replace('&', "").replace("integer", "usize")
        || (is_same_kind
            && [&wanted, &found]
                .iter()
                .any(|name| name.contains('_') || name.ends_with("integer")))
        || [&wanted, &found].iter().any(|name| name.ends_with("&_") || name.ends_with(" _"));
    let key = match (kind(&wanted), kind(&found)) {
        (Kind::Bool, Kind::Unit) if error.snippet.contains(" = ") => keys::idea_assignment,
        (_, Kind::Unit) if says("remove this semicolon") => keys::idea_last_semicolon,
        (_, Kind::Unit) if says("implicitly returns `()`") && !is_loop => keys::idea_no_result,
        (_, Kind::Unit) if is_loop => keys::idea_loop_has_no_value,
        _ if says("have incompatible types") => keys::idea_branches_differ,
        (Kind::Unit, _) if says("try adding a return type") => keys::idea_return_type,
        (Kind::Unit, _) => keys::idea_stray_value,
        (_, Kind::Unit) => keys::idea_gives_nothing,
        _ if lacks_operator && says("binary operation `") => keys::idea_cannot_compare,
        (_, Kind::Text | Kind::Char) if lacks_operator => keys::idea_joins_text,
        (Kind::Bool, Kind::Option | Kind::List | Kind::Text) if error.code == "E0308" => {
            keys::idea_condition_is_bool
        }
        (_, Kind::List) if wanted == "Option<Mark>" => keys::idea_flat_board,
        (Kind::Option, Kind::Option)
            if found.starts_with("Option<Option<") && !wanted.contains("<Option<") =>
        {
            keys::idea_nested_option
        }
        _ if wanted == "Option<&str>"
            && ["Option<String>", "Option<&String>"].contains(&&*found) =>
        {
            keys::idea_option_of_string
        }
        (Kind::Option | Kind::Result, _)
            if wanted.replacen("<&", "<", 1) == found && wanted != found =>
        {
            keys::idea_reference_inside
        }
        _ if is_same_value && wanted.matches('&').count() != found.matches('&').count() => {
            keys::idea_reference_or_value
        }
        (a, b) => match if a < b { (a, b) } else { (b, a) } {
            (Kind::Result, other) if other != Kind::Result => keys::idea_result_or_value,
            (Kind::Option, other) if other != Kind::Option => keys::idea_option_or_value,
            (Kind::Bool, Kind::Integer) => keys::idea_bool_or_number,
            _ if lacks_operator => keys::idea_no_arithmetic,
            (Kind::Iterator, Kind::List) => keys::idea_iterator_or_list,
            (Kind::List, Kind::Text) if wanted == "&[u8]" => keys::idea_text_or_bytes,
            (Kind::List, Kind::List) => keys::idea_list_kinds,
            (Kind::Text, Kind::Text) => keys::idea_string_or_str,
            (Kind::Text, Kind::Char) => keys::idea_char_or_text,
            (Kind::Text, _) => keys::idea_text_or_value,
            (Kind::Float, Kind::Integer) => keys::idea_float_or_integer,
            _ if wanted == "usize" && found == "isize" => keys::idea_signed_step,
            (Kind::Integer, Kind::Integer) => keys::idea_integer_types,
            _ => keys::idea_types_differ,
        },
    };
    Some((key, holes))
}
