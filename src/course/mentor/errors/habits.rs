//! Errors that are known by the code on their line. Most are habits from C, Python, Java and
//! JavaScript. The compiler does not know those languages, so its suggestions are not tried.

use crate::course::mentor::diagnostic::Diagnostic;
use crate::course::mentor::pattern::in_code;
use crate::course::mentor::remark::Remark;
use crate::course::rust::lexer::{is_in_word, words};
use crate::message::Key;
use crate::message::keys::*;

/// Error codes, the idea, a pattern of code, and what may stand in its place. The first row that
/// fits counts. Syntax errors have no code.
#[rustfmt::skip]
const HABITS: &[(&str, Key, &str, &[&str])] = &[
    ("", idea_c_for, "for ( … @i = …start ; @i < …end ; … ) {", &["for {i} in {start}..{end} {"]),
    ("", idea_c_for, "for ( … @i = …start ; @i <= …end ; … ) {", &["for {i} in {start}..={end} {"]),
    ("", idea_c_for, "for … ; … ;", &[]),
    ("", idea_for_each, "for ( … @item :/of/in …items ) {", &["for {item} in {items} {"]),
    ("", idea_foreign_keyword, "^ private/protected/public @name :", &["{name}:"]),
    ("", idea_other_function, "^ def/function/public/private @name", &[]),
    ("", idea_foreign_keyword, "extends/implements", &[":"]),
    ("E0658 E0627", idea_foreign_keyword, "yield", &[]),
    ("", idea_let_declares, "let @name +=/-= …value ;", &["{name} += {value};", "{name} -= {value};"]),
    ("", idea_macro_call, "vec [", &["vec!["]),
    ("", idea_macro_call, "^ assert @first …rest ;", &["assert!({first} {rest});"]),
    ("", idea_other_function, "^ int/void/bool/boolean @name (", &[]),
    ("", idea_c_declaration, "int/long/char/float/double/boolean/bool/auto/var/String/usize/u32/u64/i32/Board/Mark/Grid @name =/;/[/,/)", &["let {name} =", "let mut {name} ="]),
    ("", idea_elif, "elif/elsif", &["else if"]),
    ("", idea_switch, "^ switch/case/default … {/:", &[]),
    ("", idea_switch, "^ case …value =>", &["{value} =>"]),
    ("", idea_do_while, "^ do {", &[]),
    ("", idea_exceptions, "^ try {/:", &[]),
    ("", idea_exceptions, "throw/raise @first …rest ;", &["return Err({first}{rest});"]),
    ("", idea_lambda, "lambda …names :", &["|{names}|"]),
    ("", idea_lambda, "( @name =>/->", &["(|{name}|"]),
    ("", idea_lambda, "=/( ( …names ) =>/->", &[]),
    ("", idea_python_block, "^ if/for/while/else … : $", &[]),
    ("", idea_comprehension, "[ …item for … in … ]", &[]),
    ("", idea_new_object, "=/return/( new @name", &[]),
    ("", idea_increment, "@name ++", &["{name} += 1"]),
    ("", idea_increment, "( * @name ) ++", &["*{name} += 1"]),
    ("", idea_increment, "@name --", &["{name} -= 1"]),
    ("", idea_comparison_sign, "===/!==", &["=="]),
    ("", idea_comparison_sign, "^ if/while @name => @other {", &[]),
    ("", idea_hash_comment, "# @word", &["// {word}"]),
    ("", idea_import, "^ import/from/using @name", &[]),
    ("", idea_c_cast, "( int/usize/isize/u32/u64/i32/i64/long/float ) @name", &["{name} as _"]),
    ("", idea_python_slice, "@list [ …start : …end ]", &["{list}[{start}..{end}]"]),
    ("", idea_bare_tuple, "for @first , @second in", &["for ({first}, {second}) in"]),
    ("", idea_bare_tuple, "let @first , @second =", &["let ({first}, {second}) ="]),
    ("", idea_bare_tuple, "return …first , …second ;", &["return ({first}, {second});"]),
    ("", idea_brace_array, "= { @first , …rest }", &["= [{first}, {rest}]"]),
    ("", idea_brace_array, "let mut @name [ @count ] =/;", &[]),
    ("", idea_brace_array, "let @name [ @count ] =/;", &[]),
    ("", idea_word_is, "@name is None/not", &[]),
    ("", idea_word_in, "^ if/while …item in", &[]),
    ("", idea_word_in, "not in", &[]),
    ("", idea_word_operator, "not @name", &["!{name}"]),
    ("", idea_letter_o, "Mark :: 0", &["Mark::O"]),
    ("", idea_conditional, "@value if … else @other", &[]),
    ("", idea_conditional, "? …value : @other", &[]),
    ("", idea_conditional, "? & …value : &", &[]),
    ("", idea_arrow_member, "self/board/grid/spiral/spot -> @name", &[]),
    ("E0425 E0531", idea_bare_variant, "X/O", &["Mark::{it}"]),
    ("E0425 E0531", idea_bare_variant, "Won/Draw/Ongoing", &["Outcome::{it}"]),
    ("E0425 E0531", idea_bare_variant, "Taken/NoSuchCell/OffBoard", &["PlaceError::{it}", "MoveError::{it}"]),
    ("E0425 E0531", idea_bare_variant, "Down/Right/Up/Left", &["Direction::{it}"]),
    ("E0423", idea_c_cast, "usize/isize/u32/u64/i32/i64/f64 ( @name )", &["{name} as _"]),
    ("E0614", idea_power, "@base ** @exponent", &["{base}.pow({exponent})", "{base}.powf({exponent})"]),
    ("E0614", idea_power, "@base **", &[]),
    ("E0614", idea_power, ")/] **", &[]),
    ("E0599", idea_cmp_needs_ord, ". cmp (", &[".total_cmp("]),
    ("E0061", idea_ok_without_unit, "Ok ( )", &["Ok(())"]),
    ("E0282 E0283", idea_value_without_return, "Err ( …error ) ; $", &["return Err({error});"]),
    ("E0282 E0283", idea_value_without_return, "{ Err ( …error ) ;", &["{ return Err({error});"]),
    ("E0282 E0283", idea_value_without_return, "^/{ Ok/None … ; $/}", &[]),
    ("E0308", idea_comma_for_repeat, "[ None , @count ]", &["[None; {count}]"]),
    ("E0308", idea_prints, "println/print ! (", &["format!("]),
    ("E0308", idea_grid_takes_a_pair, "grid [ …row ] [ …col ]", &["grid[({row}, {col})]"]),
];

/// Names from other languages, as patterns, and the Rust for them.
const NAMES: &[(&str, &str)] = &[
    ("null/NULL/nil/nullptr/undefined/none/Null", "None"),
    ("True/TRUE", "true"),
    ("False/FALSE", "false"),
    ("this", "self"),
    ("int/long/Integer", "i32"),
    ("boolean/Boolean", "bool"),
    ("string", "String"),
    ("double/float", "f64"),
    ("size_t", "usize"),
    ("List/ArrayList/vector", "Vec"),
    ("INT_MIN", "i32::MIN"),
    ("INT_MAX", "i32::MAX"),
    ("printf/System/console/cout", "println!"),
    ("range ( …start , …end )", "{start}..{end}"),
    ("range ( …end )", "0..{end}"),
    ("len/strlen ( …value )", "{value}.len()"),
    ("str ( …value )", "{value}.to_string()"),
    ("min ( …a , …b )", "{a}.min({b})"),
    ("max ( …a , …b )", "{a}.max({b})"),
    ("abs ( …value )", "{value}.abs()"),
    ("sqrt ( …value )", "{value}.isqrt()"),
    ("sum ( …items )", "{items}.iter().sum()"),
    ("enumerate ( …items )", "{items}.iter().enumerate()"),
    ("Math . @method ( …a , …b )", "{a}.{method}({b})"),
    (". length/size ( )", ".len()"),
    (". length/Length", ".len()"),
    (". strip ( )", ".trim()"),
    (". equals ( …other )", " == {other}"),
    (". toString ( )", ".to_string()"),
    (". isEmpty/empty ( )", ".is_empty()"),
    (". includes ( …item )", ".contains(&{item})"),
    (". containsKey/has ( …key )", ".contains_key(&{key})"),
    (". put ( …key , …value )", ".insert({key}, {value})"),
    (". copy ( )", ".clone()"),
    (". pop ( @index )", ".remove({index})"),
    (". lower/toLowerCase ( )", ".to_lowercase()"),
];

pub fn find(text: &str, error: &Diagnostic) -> Option<Remark> {
    let start = text.get(..error.range.start)?.rfind('\n').map_or(0, |end| end + 1);
    let line = start..text[start..].find('\n').map_or(text.len(), |length| start + length);
    // A syntax error may point at any part of its line.
    let place_of = |pattern| {
        let places = in_code(pattern, text, line.clone(), &vec![("code", error.snippet.clone())]);
        places
            .into_iter()
            .find(|place| error.code.is_empty() || place.range.contains(&error.range.start))
    };
    if ["", "E0308"].contains(&&*error.code)
        && let Some(idea) = floor_division(text, error)
    {
        return Some(idea);
    }
    // The compiler's message is surer than a pattern for an error inside a string or a word.
    // One that starts at `**` is about two dereferences.
    if ["format string", "Unicode character"].iter().any(|words| error.holes(words).is_some())
        || error.snippet.starts_with("**")
    {
        return None;
    }
    for &(codes, key, pattern, templates) in HABITS {
        if codes.split(' ').any(|code| code == error.code)
            && let Some(place) = place_of(pattern)
        {
            let candidates =
                templates.iter().map(|template| place.replace(text, template)).collect();
            return Some(Remark { candidates, ..Remark::with_holes(key.0, &place.holes) });
        }
    }
    let is_unknown = "E0061 E0412 E0423 E0425 E0433 E0531 E0599 E0609 E0610"
        .split(' ')
        .any(|code| code == error.code);
    let name = *words(&error.snippet).first().filter(|_| is_unknown)?;
    // Such a name may also be the learner's own, which is only out of reach.
    let is_own = words(text)
        .windows(2)
        .any(|pair| matches!(pair, ["let" | "mut" | "fn", own] if *own == name));
    let is_member = text[..error.range.start].trim_end().ends_with('.');
    let fits =
        |pattern: &str| pattern.starts_with('.') == is_member && words(pattern).contains(&name);
    NAMES.iter().filter(|(pattern, _)| !is_own && fits(pattern)).find_map(|(pattern, rust)| {
        let place = place_of(pattern)?;
        let idea = message!(idea_foreign_name { name, rust: rust.replace(['{', '}'], "").trim() });
        Some(Remark { candidates: vec![place.replace(text, rust)], ..idea.into() })
    })
}

/// A comment that cuts a sum in two, and reads like the rest of it. The compiler may notice only
/// some lines later.
fn floor_division(text: &str, error: &Diagnostic) -> Option<Remark> {
    (1..=error.line).zip(text.lines()).find_map(|(line, whole)| {
        let (code, comment) = whole.split_once("//").filter(|(code, _)| !code.contains('"'))?;
        let rest = words(comment);
        let is_prose = rest
            .windows(2)
            .any(|pair| pair.iter().all(|word| word.starts_with(is_in_word) && *word != "as"));
        let is_cut = code.trim_end().ends_with(|last| is_in_word(last) || ")]".contains(last));
        let candidates = vec![text.replace(whole, &whole.replace("//", "/"))];
        (is_cut && !is_prose && ";),{]".contains(rest.last()?))
            .then(|| Remark { candidates, ..message!(idea_floor_division { line }).into() })
    })
}
