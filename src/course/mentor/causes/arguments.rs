//! Answers that are right, but for other arguments than the ones that were given.

use std::collections::HashMap;

use super::evidence::Evidence;
use crate::boards::{grid_of, grid_text, mover};
use crate::course::check::{Case, Param};
use crate::message::{Key, Message, keys};

pub fn misread(&Evidence { part, cases, wrong, .. }: &Evidence) -> Option<Message> {
    if part.params.iter().any(|param| param.takes_the_rest()) || cases.len() < 4 {
        return None;
    }
    // A board comes first, and misreading another argument is the simpler explanation.
    for (at, param) in part.params.iter().enumerate().rev() {
        for &way in ways_to_misread(&part.params[at..]) {
            // `None` where the other arguments are not allowed, so that the case shows nothing.
            let fits = |case: &Case| {
                let args = misread_args(way, case, at)?;
                part.model(&args).ok()?;
                Some(case.returned() && part.accepts(args, case.yours().clone()))
            };
            let count = |count, fits: bool| fits.then_some(count + 1);
            if wrong.iter().find_map(|case| fits(case)) == Some(true)
                && cases.iter().filter_map(fits).try_fold(0, count) >= Some(cases.len() * 3 / 4)
            {
                let next = part.params.get(at + 1).unwrap_or(param).name();
                let clause = Message::new(way, &[("name", &param.name()), ("next", &next)]);
                return Some(message!(cause_as_if { clause }));
            }
        }
    }
    let at = (0..part.params.len()).find(|&at| is_ignored(cases, at))?;
    Some(message!(cause_ignores { name: part.params[at].name() }))
}

/// The ways to misread the first of `params`, alone or with the next.
fn ways_to_misread(params: &[Param]) -> &'static [Key] {
    use keys::*;
    match params {
        [Param::Mark, ..] => &[as_if_other_mark, as_if_x, as_if_o, as_if_side_to_move],
        [Param::Board | Param::Grid, ..] => &[as_if_transposed, as_if_marks_swapped, as_if_empty],
        [Param::Size(_), ..] => &[as_if_sides_swapped],
        [Param::Choice([_, _]), ..] => &[as_if_other_choice],
        [Param::Number(..), Param::Number(..), ..] => {
            &[as_if_more, as_if_less, as_if_swapped, as_if_both_more, as_if_both_less]
        }
        [Param::Number(..) | Param::K, ..] => &[as_if_more, as_if_less],
        _ => &[],
    }
}

/// The arguments of `case`, if the one at index `at` is misread in this `way`.
fn misread_args(way: Key, case: &Case, at: usize) -> Option<String> {
    let word = case.word(at);
    let plus = |at, by| Some(case.number(at).checked_add_signed(by)?.to_string());
    let new_words = match (way, case.params[at]) {
        (keys::as_if_other_mark, _) => vec![case.mark().other().to_string()],
        (keys::as_if_x, _) => vec!["X".into()],
        (keys::as_if_o, _) => vec!["O".into()],
        (keys::as_if_side_to_move, _) => vec![mover(&case.grid()).to_string()],
        (keys::as_if_transposed, _) => {
            let grid = case.grid();
            vec![grid_text(&grid_of(grid.cols(), grid.rows(), |(row, col)| grid[(col, row)]))]
        }
        (keys::as_if_marks_swapped, _) => vec![word.replace('X', "o").replace('O', "x")],
        (keys::as_if_empty, _) => vec![word.replace(['X', 'O'], ".")],
        (keys::as_if_sides_swapped, _) => vec![format!("{}x{}", case.size().1, case.size().0)],
        (_, Param::Choice(choices)) => vec![choices[usize::from(word == choices[0])].into()],
        (keys::as_if_more, _) => vec![plus(at, 1)?],
        (keys::as_if_less, _) => vec![plus(at, -1)?],
        (keys::as_if_both_more, _) => vec![plus(at, 1)?, plus(at + 1, 1)?],
        (keys::as_if_both_less, _) => vec![plus(at, -1)?, plus(at + 1, -1)?],
        _ => vec![case.word(at + 1).into(), word.into()],
    };
    let mut words: Vec<String> = case.args.split(' ').map(String::from).collect();
    words.splice(at..at + new_words.len(), new_words);
    Some(words.join(" "))
}

/// Whether the argument at index `at` should change the answer, and never does.
fn is_ignored(cases: &[Case], at: usize) -> bool {
    let mut first_with = HashMap::new();
    let mut should_matter = 0;
    let never_matters = cases.iter().all(|case| {
        let mut others: Vec<&str> = case.args.split(' ').collect();
        others.remove(at);
        let first = *first_with.entry(others).or_insert(case);
        // Where both are wrong, the fault lies elsewhere.
        let is_one_right = first.right() != case.right();
        should_matter += usize::from(is_one_right && first.expected() != case.expected());
        case.returned() && first.yours() == case.yours()
    });
    never_matters && should_matter > 2
}
