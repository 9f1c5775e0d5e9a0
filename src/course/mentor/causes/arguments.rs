//! Answers that are right, but for other arguments than the ones that were given.

use std::collections::HashMap;

use crate::boards::{grid_of, grid_text, mover, parse_grid, parse_size};
use crate::ch1::Mark;
use crate::course::check::{Case, Param, Part, Response, split};
use crate::probe::Record;
use crate::record;

/// Makes another word of an argument, and may look at a second one.
type Change = Box<dyn Fn(&str, &str) -> Option<String>>;

/// Changes the words of a case's arguments. `None` if it cannot.
type Misreading = Box<dyn Fn(&mut [String]) -> Option<()>>;

pub fn misread(part: &Part, cases: &[Case]) -> Option<Record> {
    if part.params.iter().any(|param| param.takes_the_rest()) || cases.len() < 4 {
        return None;
    }
    let sample = cases.iter().find(|case| !case.right())?;
    // `None` where the other arguments are not allowed, and so nothing can be said.
    let fits = |case: &Case, misreading: &Misreading| {
        let mut words = Vec::from_iter(case.args.split(' ').map(String::from));
        misreading(&mut words)?;
        let args = words.join(" ");
        part.model(&args).ok()?;
        Some(
            case.returned() && part.judge(args, Response::bare(case.answer.result.clone())).right(),
        )
    };
    let holds = |misreading: &Misreading| {
        let mut judged = 0;
        let all = [sample].into_iter().chain(cases).filter_map(|case| fits(case, misreading)).all(
            |fits| {
                judged += 1;
                fits
            },
        );
        all && judged > cases.len() * 3 / 4
            && cases.iter().any(|case| !case.right() && fits(case, misreading).is_some())
    };
    let found = misreadings(part.params).into_iter().find(|(_, misreading)| holds(misreading));
    found.map(|(other, _)| record!(as_if { other })).or_else(|| ignored(part, cases))
}

fn misreadings(params: &[Param]) -> Vec<(Record, Misreading)> {
    let mut all: Vec<(Record, Misreading)> = Vec::new();
    let mut add = |other, at: usize, change: Change| {
        all.push((
            other,
            Box::new(move |words| change(&words[at], &words[0]).map(|word| words[at] = word)),
        ));
    };
    for (at, &param) in params.iter().enumerate() {
        let name = param.name();
        match param {
            Param::Mark => {
                add(
                    record!(other_mark),
                    at,
                    Box::new(|word, _| Some(if word == "X" { "O" } else { "X" }.into())),
                );
                for mark in [Mark::X, Mark::O] {
                    add(
                        record!(fixed_mark { mark }),
                        at,
                        Box::new(move |_, _| Some(mark.to_string())),
                    );
                }
                add(
                    record!(side_to_move),
                    at,
                    Box::new(|_, position| Some(mover(&parse_grid(position).ok()?).to_string())),
                );
            }
            Param::Board | Param::Grid => {
                let transpose = |word: &str, _: &str| {
                    let grid = parse_grid(word).ok()?;
                    Some(grid_text(&grid_of(grid.cols(), grid.rows(), |(row, col)| {
                        grid[(col, row)]
                    })))
                };
                add(record!(transposed_board), at, Box::new(transpose));
                let swap = |word: &str, _: &str| {
                    Some(word.replace('X', "x").replace('O', "X").replace('x', "O"))
                };
                add(record!(swapped_marks), at, Box::new(swap));
                add(
                    record!(empty_board),
                    at,
                    Box::new(|word, _| Some(word.replace(['X', 'O'], "."))),
                );
            }
            Param::Size(_) => {
                add(
                    record!(swapped_sides),
                    at,
                    Box::new(|word, _| {
                        parse_size(word).map(|(rows, cols)| format!("{cols}x{rows}"))
                    }),
                );
            }
            Param::Choice(&[one, other]) => {
                let swap = move |word: &str, _: &str| {
                    Some(if word == one { other } else { one }.to_string())
                };
                add(record!(swapped_choices { one, other }), at, Box::new(swap));
            }
            Param::Number(..) | Param::K => {
                add(record!(one_more { name: &*name }), at, Box::new(|word, _| shifted(word, 1)));
                add(record!(one_less { name }), at, Box::new(|word, _| shifted(word, -1)));
            }
            _ => {}
        }
    }
    if let Some(at) =
        params.windows(2).position(|pair| matches!(pair, [Param::Number(..), Param::Number(..)]))
    {
        let (one, other) = (params[at].name(), params[at + 1].name());
        all.push((
            record!(swapped_numbers { one: &*one, other: &*other }),
            Box::new(move |words| {
                words.swap(at, at + 1);
                Some(())
            }),
        ));
        for (name, by) in [("both_one_more", 1), ("both_one_less", -1)] {
            let shift = move |words: &mut [String]| {
                (at..at + 2).try_for_each(|at| shifted(&words[at], by).map(|word| words[at] = word))
            };
            all.push((
                Record::new(name).with("one", &*one).with("other", &*other),
                Box::new(shift),
            ));
        }
    }
    all
}

fn shifted(word: &str, by: i128) -> Option<String> {
    Some((word.parse::<i128>().ok()? + by).to_string())
}

/// An argument that should change the answer, and never does.
fn ignored(part: &Part, cases: &[Case]) -> Option<Record> {
    let is_ignored = |at: usize| {
        let (mut firsts, mut should_matter) = (HashMap::new(), 0);
        let is_same = cases.iter().all(|case| {
            let mut others =
                Vec::from_iter(split(part.params, &case.args).into_iter().map(|(_, word)| word));
            others.remove(at);
            let first = *firsts.entry(others).or_insert(case);
            should_matter += usize::from(first.expected() != case.expected());
            case.returned() && first.yours() == case.yours()
        });
        is_same && should_matter > 2
    };
    let at = (0..part.params.len()).find(|&at| is_ignored(at))?;
    Some(record!(ignores { name: part.params[at].name() }))
}
