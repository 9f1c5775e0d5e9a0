//! Habits from C, Python, Java and JavaScript, and from a Chinese keyboard.
//!
//! The compiler does not know those languages, so its advice on them is left out.

use super::pattern::{in_code, in_error};
use crate::course::judge::Source;
use crate::course::mentor::diagnostic::Diagnostic;
use crate::course::rust::lexer::{is_in_word, words};
use crate::probe::Record;
use crate::record;

const C_TYPES: &str = "int/long/char/float/double/boolean/bool/void/unsigned/size_t/auto/var/String/\
    usize/isize/u16/u32/u64/i32/i64/Board/Mark/Grid/Matrix";

/// Code that is never Rust, for a syntax error on its line.
const SYNTAX: &[(&str, &str)] = &[
    ("c_for", "for ( … ; … ;"),
    ("c_for", "for … = … ; … ;"),
    ("for_each", "for ( … :/of/in … ) {"),
    ("elif", "elif/elsif"),
    ("switch", "switch … {"),
    ("switch", "^ case/default … :"),
    ("do_while", "^ do {"),
    ("try_catch", "^ try {/:"),
    ("throw", "^ throw/raise @thing"),
    ("other_function", "^ def/function/public/private @name"),
    ("other_function", "^ int/void/bool/boolean @name ("),
    ("lambda", "lambda"),
    ("lambda", "( @name = >"),
    ("lambda", "( @name - >"),
    ("python_block", "^ if/for/while/else … : $"),
    ("comprehension", "[ … for … in … ]"),
    ("new_object", "=/return/( new @name"),
    ("increment", "+ +"),
    ("increment", "@name - - ;/)"),
    ("triple_equals", "=/! = ="),
    ("hash_comment", "^/; # @word"),
    ("import", "^ import/from/using @name"),
    ("c_cast", "( int/usize/isize/u32/u64/i32/i64/u16/long/char/float ) @name"),
    ("c_cast", "( int/usize/isize/u32/u64/i32/i64/u16/long/char/float ) ("),
    ("python_slice", "@name [ :"),
    ("python_slice", "@name [ … @end : ]"),
    ("python_slice", "@name [ @start : @end"),
    ("for_two_names", "for @first , @second in"),
    ("bare_tuple", "^ return @first … , @second … ;/$"),
    ("bare_tuple", "let @first , @second ="),
    ("brace_array", "= { @first ,"),
    ("word_not", "if/while/&/|/=/( not @name"),
    ("word_in", "if/while … in"),
    ("word_is", "@name is None/not"),
    ("python_conditional", "@value if … else @other"),
    ("ternary", "? … @value : @other"),
    ("arrow_member", "self/board/grid/spiral/spot - > @name"),
];

/// Names from elsewhere, and the Rust for them.
const NAMES: &[(&str, &str)] = &[
    ("null NULL nil nullptr undefined none Null", "None"),
    ("True TRUE", "true"),
    ("False FALSE", "false"),
    ("this", "self"),
    ("int long Integer", "i32"),
    ("boolean Boolean", "bool"),
    ("string", "String"),
    ("double float", "f64"),
    ("size_t", "usize"),
    ("List ArrayList vector", "Vec"),
    ("len strlen", "value.len()"),
    ("range", "start..end"),
    ("str", "value.to_string()"),
    ("abs", "value.abs()"),
    ("max", "a.max(b)"),
    ("min", "a.min(b)"),
    ("pow", "base.pow(exponent)"),
    ("sum", "items.iter().sum()"),
    ("enumerate", "items.iter().enumerate()"),
    ("any", "items.iter().any(...)"),
    ("all", "items.iter().all(...)"),
    ("Math", "a.max(b), a.min(b) or value.abs()"),
    ("printf System console cout", "println!(...)"),
    ("pass", "{}"),
    ("some", "Some(value)"),
    ("INT_MIN", "i32::MIN"),
    ("INT_MAX", "i32::MAX"),
];

/// The same for methods and fields.
const MEMBERS: &[(&str, &str)] = &[
    ("length size Length Count", ".len()"),
    ("append add push_back", ".push(item)"),
    ("strip", ".trim()"),
    ("equals", "=="),
    ("toString", ".to_string()"),
    ("isEmpty empty", ".is_empty()"),
    ("includes", ".contains(&item)"),
    ("containsKey has", ".contains_key(&key)"),
    ("put", ".insert(key, value)"),
    ("copy", ".clone()"),
    ("lower toLowerCase", ".to_lowercase()"),
    ("indexOf", ".iter().position(...)"),
    ("forEach", "for item in items"),
    ("some", ".iter().any(...)"),
    ("every", ".iter().all(...)"),
    ("readline readLine nextLine", ".read_line(&mut line)"),
    ("rjust padStart", "format!(\"{text:>width$}\")"),
    ("format", "format!(...)"),
];

pub fn find(source: &Source, error: &Diagnostic) -> Option<Record> {
    let span = error.spans.first()?;
    let in_table = |table: &[(&str, &str)], name: &str| {
        let (_, rust) = table.iter().find(|(names, _)| names.split(' ').any(|one| one == name))?;
        Some(record!(foreign_name { name, rust: *rust }))
    };
    let first_word = words(&span.code).first().copied().unwrap_or_default();
    match &*error.code {
        "" if error.message.contains("format string") => [":{", ">{", "<{"]
            .iter()
            .any(|inner| span.line.contains(inner))
            .then(|| record!(nested_braces)),
        "" => wide_sign(error).or_else(|| floor_division(source)).or_else(|| syntax(error)),
        "E0308" => floor_division(source)
            .filter(|found| found.get("line") == Some(&span.place.line.into())),
        "E0603" | "E0616" | "E0624" if is_in_file(source, first_word) => {
            Some(record!(own_item_is_private))
        }
        "E0423" | "E0425" | "E0412" | "E0433" | "E0531"
            if source.contains("mod ") && is_in_file(source, first_word) =>
        {
            Some(record!(in_another_module { name: first_word }))
        }
        "E0423" | "E0425" | "E0412" | "E0433" | "E0531" => {
            // Such a name may also be the learner's own, misspelt or out of reach.
            let is_own = ["let", "mut", "fn"]
                .iter()
                .any(|word| source.contains(&format!("{word} {first_word}")));
            let is_variable = ["len", "max", "min", "sum", "str", "range", "all", "any"]
                .contains(&first_word)
                && !span.line.contains(&format!("{first_word}("));
            in_table(NAMES, first_word).filter(|_| !is_own && !is_variable)
        }
        "E0599" | "E0609" | "E0610" => in_table(MEMBERS, first_word),
        _ => None,
    }
}

/// Whether the file defines `name` somewhere, or imports it.
fn is_in_file(source: &Source, name: &str) -> bool {
    let words = words(source.text());
    let is_defined = words
        .windows(2)
        .any(|pair| ["fn", "struct", "enum", "mod", "const"].contains(&pair[0]) && pair[1] == name);
    let imports = |statement: &[&str]| {
        statement.iter().skip_while(|word| **word != "use").any(|word| *word == name)
    };
    is_defined || words.split(|word| *word == ";").any(imports)
}

fn syntax(error: &Diagnostic) -> Option<Record> {
    let declaration = format!("^/( {C_TYPES} @name =/;/[/,/)");
    let array = format!("^ {C_TYPES} [ ]");
    let all = [("c_declaration", &*declaration), ("c_declaration", &array)].into_iter();
    // `for (int i = 0; ...)` is a loop first of all.
    let mut all = SYNTAX[..3].iter().copied().chain(all).chain(SYNTAX[3..].iter().copied());
    let lines = Vec::from_iter(error.spans.iter().take(2).map(|span| &span.line));
    all.find_map(|(name, code)| {
        lines.iter().find_map(|line| in_code(code, line, Record::new(name)))
    })
}

/// A sign from a keyboard that is set to Chinese or Japanese.
fn wide_sign(error: &Diagnostic) -> Option<Record> {
    let sign = error.spans[0].code.chars().next()?;
    let plain = match sign {
        '！'..='～' => char::from((sign as u32 - '！' as u32) as u8 + b'!'),
        '。' => '.',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '\u{3000}' | '\u{a0}' => ' ',
        _ => return None,
    };
    in_error(
        "unknown start of token",
        error,
        record!(wide_sign { sign: sign.to_string(), plain: plain.to_string() }),
    )
}

/// A comment that cuts a sum in two, and that reads like the rest of it. The compiler may notice
/// only many lines later.
fn floor_division(source: &Source) -> Option<Record> {
    source.text().lines().zip(1_usize..).find_map(|(text, line)| {
        let (code, comment) = text.split_once("//").filter(|(code, _)| !code.contains('"'))?;
        let rest = words(comment);
        let is_prose = rest
            .windows(2)
            .any(|pair| pair.iter().all(|word| word.starts_with(is_in_word) && *word != "as"));
        let is_cut = code.trim_end().ends_with(|last| is_in_word(last) || ")]".contains(last));
        let ends_as_code = [";", ")", ",", "{", "]"].contains(rest.last()?);
        (is_cut && !is_prose && ends_as_code).then(|| record!(floor_division { line }))
    })
}
