//! Edits that the compiler does not suggest. Most are useless for any one error, and trying them
//! shows which.

use crate::course::api;
use crate::course::mentor::diagnostic::Diagnostic;
use crate::course::mentor::pattern::{Holes, Match, in_code};
use crate::course::rust::lexer::{Token, tokens};
use crate::message::keys::*;
use crate::message::{Key, half_width};

/// A file with more of them than this is prose, and not code.
const MAX_WIDE_SIGNS: usize = 100;

/// For an idea, what may stand in place of the code that its error points at, which is `{it}`.
#[rustfmt::skip]
const WRAPPERS: &[(Key, &[&str])] = &[
    (idea_format_width, &["{it}$"]),
    (idea_integer_types, &["{it} as {wanted}", "({it}) as {wanted}"]),
    (idea_index_type, &["*{it}", "{it} as usize", "({it}) as usize"]),
    (idea_bool_or_number, &["{it} != 0", "{it} as {wanted}"]),
    (idea_option_or_value, &["Some({it})", "{it}?", "None"]),
    (idea_result_or_value, &["Ok({it})", "Err({it})", "{it}?"]),
    (idea_reference_or_value, &["*{it}", "{it}.copied()"]),
    (idea_iterator_or_list, &["{it}.collect()"]),
    (idea_condition_is_bool, &["{it}.is_some()", "!{it}.is_empty()"]),
    (idea_types_differ, &["b{it}", "&{it}.board()", "ExitCode::from({it})"]),
    (idea_needless_star, &["{it}.unwrap()"]),
    (idea_stray_value, &["return {it};", "{it}?"]),
    (idea_not_an_iterator, &["0..{it}", "iter().{it}"]),
    (idea_no_such_method, &["into_iter().{it}", "to_string().{it}", "borrow().{it}", "borrow_mut().{it}"]),
    (idea_text_or_bytes, &["{it}.as_bytes()"]),
    (idea_unknown_name, &["spiral.{it}", "grid.{it}()"]),
    (idea_not_a_function, &["{it} * "]),
    (idea_branches_differ, &["return {it}"]),
    (idea_signed_step, &["{it} as usize"]),
    (idea_string_or_str, &["&{it}", "{it}.trim()"]),
    (idea_collect_items, &["copied().{it}", "cloned().{it}"]),
    (idea_future, &["{it}.await"]),
    (idea_option_of_string, &["{it}.as_deref()"]),
    (idea_boxed_value, &["{it}.into()"]),
    (idea_move_out_of_borrow, &["{it}.as_ref()", "{it}.as_mut()", "&{it}"]),
    (idea_result_not_opened, &["{it}?"]),
];

/// For an idea, a pattern and what may stand in its place, nearest to the error. The idea's own
/// holes are known.
#[rustfmt::skip]
const REWRITES: &[(Key, &str, &str)] = &[
    (idea_borrowed_twice, "& mut @name", "{name}"),
    (idea_shared_reference, "let mut @copy = @original ;", "let mut {copy} = *{original};"),
    (idea_shared_reference, ". get (", ".get_mut("),
    (idea_reference_or_value, "let mut @copy = @original ;", "let mut {copy} = *{original};"),
    (idea_reference_or_value, ". iter (", ".into_iter("),
    (idea_reference_or_value, "let mut @copy = self ;", "let mut {copy} = self.clone();"),
    (idea_reference_or_value, "let mut @copy = & @original ;", "let mut {copy} = {original}.clone();"),
    (idea_needs_mut_reference, "let mut @copy = @original ;", "let mut {copy} = *{original};"),
    (idea_needs_mut_reference, "& @value", "&mut {value}"),
    (idea_needs_mut_reference, "& @value", "{value}"),
    (idea_integer_types, "@left + @code", "{left} as {found} + {code}"),
    (idea_integer_types, "@left - @code", "{left} as {found} - {code}"),
    (idea_items_are_references, ". iter ( )", ".iter().cloned()"),
    (idea_reference_inside, ". ok_or", ".as_ref().ok_or"),
    (idea_grows_a_str, "let mut @text = …start ;", "let mut {text} = {start}.to_string();"),
    (idea_joins_text, "let mut @text = …start ;", "let mut {text} = {start}.to_string();"),
    (idea_argument_count, "( @first , @second )", "(({first}, {second}))"),
    (idea_argument_count, ". max ( |", ".max_by_key(|"),
    (idea_immutable, "for @name in @list {", "for {name} in &mut {list} {"),
    (idea_immutable, "let @name = @value . unwrap", "let {name} = {value}.as_mut().unwrap"),
    (idea_stray_value, "return 0 ;", ""),
    (idea_nested_option, ". map (", ".and_then("),
    (idea_move_out_of_borrow, "in & @list", "in {list}"),
    (idea_lifetime_too_short, "thread :: spawn", "scope.spawn"),
    (idea_lifetime_too_short, "& @value", "{value}"),
    (idea_dot_for_path, "@owner . @name =>", "{owner}::{name} =>"),
    (idea_repeated_array, "[ …item ] * @count", "[{item}; {count}]"),
    (idea_string_or_str, "match @text {", "match {text}.trim() {"),
    (idea_types_differ, "Rc :: new", "Rc::clone"),
    (idea_unknown_name, "@code ( @value )", "{value}.{code}()"),
    (idea_no_such_method, "@value . @name ( )", "{name}({value})"),
    (idea_no_such_method, ". iter ( )", ""),
    (idea_no_such_method, ":: new (", "::default("),
    (idea_thread_outlives, "thread :: spawn", "scope.spawn"),
    (idea_one_index, "[ …row , …col ]", "[{row}][{col}]"),
    (idea_one_index, "[ …row , …col ]", "[({row}, {col})]"),
    (idea_mut_before_the_name, "@name : mut", "mut {name}:"),
    (idea_dangling, "& ' @a [ Token … ]", "&[Token<'{a}>]"),
    (idea_dangling, "name : & ' @a", "name: &"),
    (idea_bool_or_number, "! ( …bits )", "({bits}) == 0"),
    (idea_bool_or_number, "! @number", "{number} == 0"),
    (idea_needless_star, "* @value", "{value}"),
    (idea_reads_through_a_guard, "borrow (", "borrow_mut("),
    (idea_loop_has_no_value, "while true", "loop"),
    (idea_array_size, "[ @item , @count ]", "[{item}; {count}]"),
    (idea_array_length, "[ …item ; …count ]", "vec![{item}; {count}]"),
    (idea_repeat_needs_copy, "[ …item ; …count ]", "vec![{item}; {count}]"),
    (idea_index_type, "[ ( …row , …col ) ]", "[{row}][{col}]"),
    (idea_index_tuple, "[ @index ]", ".{index}"),
    (idea_not_for_threads, "move ||", "||"),
    // These traits give every type a `borrow` or a `borrow_mut`, which hides that of a `RefCell`.
    (idea_no_such_method, "use std :: borrow … ;", ""),
    (idea_needs_a_type, "use std :: borrow … ;", ""),
];

/// The whole of `text` after each edit for the idea `key`. The narrower ones come first, to win a tie.
pub fn of(key: Key, holes: &Holes, text: &str, error: &Diagnostic) -> Vec<String> {
    let mut edits = Vec::new();
    for (_, pattern, template) in REWRITES.iter().filter(|(idea, ..)| *idea == key) {
        let places = in_code(pattern, text, 0..text.len(), holes);
        let nearest =
            places.iter().min_by_key(|place| place.range.start.abs_diff(error.range.start));
        edits.extend(nearest.map(|place| place.replace(text, template)));
    }
    let it = Match { range: error.range.clone(), holes: holes.clone() };
    let wrappers = WRAPPERS.iter().filter(|(idea, _)| *idea == key).flat_map(|(_, all)| *all);
    edits.extend(wrappers.map(|template| it.replace(text, template)));
    // The compiler mends one such sign at a time, and a line often has several.
    edits.extend((key == idea_wide_sign).then(|| with_ascii_signs(text)));
    if key == idea_unknown_name {
        // It suggests no `use` line for the chapters' items.
        let items = api::items().into_iter().filter(|item| item.name == error.snippet);
        edits.extend(items.map(|item| with_line_at_top(text, &item.import())));
    }
    edits
}

fn with_line_at_top(text: &str, line: &str) -> String {
    let is_heading = |line: &&str| line.starts_with("//!") || line.starts_with("#!");
    let heading: String = text.split_inclusive('\n').take_while(is_heading).collect();
    format!("{heading}{line}\n{}", &text[heading.len()..])
}

/// Strings and comments stay as they are.
fn with_ascii_signs(text: &str) -> String {
    let mut text = text.to_string();
    for _ in 0..MAX_WIDE_SIGNS {
        let is_wide = |token: &Token| token.text.starts_with(|sign| half_width(sign) != sign);
        let Some(at) = tokens(&text).into_iter().find(is_wide).map(|token| token.start) else {
            break;
        };
        // A quote starts a string, which its partner must end.
        let sign = text.remove(at);
        let rest = text.split_off(at).replacen('”', "\"", usize::from(sign == '“'));
        text = format!("{text}{}{rest}", half_width(sign));
    }
    text
}
