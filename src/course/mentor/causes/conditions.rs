//! What separates the wrong cases from the right ones.
//!
//! Of the conditions that hold on **every** wrong case, the one that holds on the fewest right
//! ones says most. A second is added if it rules out most of those too.

use crate::boards::{cells, mover, parse_grid, parse_size};
use crate::ch1::Mark;
use crate::ch3::{Grid, judge_draw, winner};
use crate::course::check::{Case, Param, Part, Predicate, split};
use crate::probe::{Record, Value};
use crate::record;

/// A case, with its arguments read.
struct Input<'a> {
    case: &'a Case,
    words: Vec<&'a str>,
    grid: Option<Grid>,
    size: Option<(usize, usize)>,
}

impl Input<'_> {
    fn number(&self, at: usize) -> i128 {
        self.words[at].parse().unwrap_or_default()
    }
}

type Condition = (Record, Box<dyn Fn(&Input) -> bool>);

pub fn find(part: &Part, cases: &[Case]) -> Option<Record> {
    let read = |case| read(part, case);
    let (right, wrong): (Vec<_>, Vec<_>) =
        cases.iter().map(read).partition(|input| input.case.right());
    if right.is_empty() || (wrong.len() == 1 && wrong[0].case.answer.is_fatal()) {
        return None;
    }
    let mut candidates = conditions(part, &wrong);
    candidates.retain(|(_, holds)| wrong.iter().all(holds));
    let best = |right: &[&Input]| {
        let counts = candidates.iter().map(|(name, holds)| {
            (name, Vec::from_iter((0..right.len()).filter(|&at| holds(right[at]))))
        });
        counts.min_by_key(|(_, kept)| kept.len())
    };
    let all = Vec::from_iter(&right);
    let (first, kept) = best(&all).filter(|(_, kept)| kept.len() * 3 < all.len() * 2)?;
    let left = Vec::from_iter(kept.into_iter().map(|at| all[at]));
    let (condition, spared) = match best(&left).filter(|(_, kept)| kept.len() * 2 < left.len()) {
        Some((second, kept)) => {
            (record!(both { first: first.clone(), second: second.clone() }), kept.len())
        }
        None => (first.clone(), left.len()),
    };
    match spared {
        0 => Some(record!(exactly_when { condition })),
        // A condition under which nearly everything is still right may be mere chance.
        _ if spared > 10 * wrong.len() => None,
        _ => Some(record!(only_when { condition })),
    }
}

fn read<'a>(part: &Part, case: &'a Case) -> Input<'a> {
    let mut input = Input { case, words: Vec::new(), grid: None, size: None };
    for (param, word) in split(part.params, &case.args) {
        input.words.push(word);
        match param {
            Param::Board | Param::Grid => input.grid = parse_grid(word).ok(),
            Param::Size(_) => input.size = parse_size(word),
            _ => {}
        }
    }
    input.size = input.size.or(input.grid.as_ref().map(|grid| (grid.rows(), grid.cols())));
    input
}

/// The conditions that are worth trying, the plainest first.
fn conditions(part: &Part, wrong: &[Input]) -> Vec<Condition> {
    let mut all: Vec<Condition> = Vec::new();
    for &(name, holds) in &part.conditions {
        all.push((Record::new(name), Box::new(move |input| holds(input.case))));
    }
    for (at, &param) in part.params.iter().enumerate() {
        let (name, word) = (param.name(), wrong[0].words[at].to_string());
        match param {
            // Scripts are not spread evenly over the choices, and the first has most of them.
            Param::Choice([first, ..]) if part.takes(Param::Script) && word == *first => {}
            Param::Mark | Param::Choice(_) => {
                let given = if param == Param::Mark {
                    record!(is_mark { word: &*word })
                } else {
                    record!(is_choice { word: &*word })
                };
                all.push((given, Box::new(move |input| input.words[at] == word)));
            }
            Param::Number(..) | Param::K => {
                numbers(&mut all, name, wrong, move |input| input.number(at))
            }
            Param::Script => {
                for (name, is_such) in LINES {
                    all.push((
                        Record::new(name),
                        Box::new(move |input| input.words[at].split(' ').any(is_such)),
                    ));
                }
            }
            _ => {}
        }
        if param == Param::Mark {
            let moves = move |input: &Input| {
                input.grid.as_ref().map(|grid| mover(grid).to_string() == input.words[at])
            };
            all.push((record!(mark_is_to_move), Box::new(move |input| moves(input) == Some(true))));
            all.push((
                record!(mark_is_not_to_move),
                Box::new(move |input| moves(input) == Some(false)),
            ));
        }
    }
    for (name, holds) in SHAPES {
        all.push((
            Record::new(name),
            Box::new(move |input| input.size.as_ref().is_some_and(holds)),
        ));
    }
    for (name, holds) in BOARDS.into_iter().filter(|_| part.takes(Param::Board)).chain(GRIDS) {
        all.push((
            Record::new(name),
            Box::new(move |input| input.grid.as_ref().is_some_and(holds)),
        ));
    }
    if let Some(row) = part.params.iter().position(|param| matches!(param, Param::Number("row", _)))
    {
        let first = part.counts_from as i128;
        let is_at_far_edge = move |input: &Input| {
            let [row, col] = [row, row + 1].map(|at| input.number(at) - first + 1);
            input.size.is_some_and(|(rows, cols)| row == rows as i128 || col == cols as i128)
        };
        all.push((record!(is_at_far_edge), Box::new(is_at_far_edge)));
        for (at, name, is_row) in [(row, "row", true), (row + 1, "col", false)] {
            let last = move |input: &Input| {
                input.size.map(|size| if is_row { size.0 } else { size.1 } as i128 - 1 + first)
            };
            all.push((
                record!(is_the_last { name }),
                Box::new(move |input| Some(input.number(at)) == last(input)),
            ));
            all.push((
                record!(is_past_the_last { name }),
                Box::new(move |input| last(input).is_some_and(|last| input.number(at) > last)),
            ));
        }
    }
    if let Some(kind) = kind_of(wrong[0].case.expected()) {
        let condition = record!(right_answer_is { kind: kind.clone() });
        all.push((
            condition,
            Box::new(move |input| kind_of(input.case.expected()).as_ref() == Some(&kind)),
        ));
    }
    all
}

fn numbers(
    all: &mut Vec<Condition>,
    name: String,
    wrong: &[Input],
    of: impl Fn(&Input) -> i128 + Copy + 'static,
) {
    let (least, most) =
        (wrong.iter().map(of).min().unwrap_or(0), wrong.iter().map(of).max().unwrap_or(0));
    let name = name.as_str();
    all.push((
        record!(is_number { name, value: least }),
        Box::new(move |input| of(input) == least),
    ));
    all.push((
        record!(is_at_least { name, value: least }),
        Box::new(move |input| of(input) >= least),
    ));
    all.push((record!(is_at_most { name, value: most }), Box::new(move |input| of(input) <= most)));
    all.push((record!(is_odd { name }), Box::new(move |input| of(input) % 2 != 0)));
    all.push((record!(is_even { name }), Box::new(move |input| of(input) % 2 == 0)));
    all.push((record!(is_multiple_of_three { name }), Box::new(move |input| of(input) % 3 == 0)));
    all.push((
        record!(is_one_of_two { name, least, most }),
        Box::new(move |input| [least, most].contains(&of(input))),
    ));
}

/// The sort of a right answer, where that says more than the answer's being wrong does.
fn kind_of(value: &Value) -> Option<Value> {
    Some(match value {
        Value::Record(_) if value["result"] != Value::Unit => value["result"].clone(),
        Value::Variant(..) if value.numbers().is_empty() => value.clone(),
        Value::Mark(_) => value.clone(),
        Value::Number(number) => {
            Record::new(["below_zero", "zero", "above_zero"][(number.signum() + 1) as usize]).into()
        }
        Value::List(items) => {
            Record::new(["no_items", "one_item", "several_items"][items.len().min(2)]).into()
        }
        _ => return None,
    })
}

const LINES: [Predicate<str>; 4] = [
    ("has_blank_line", |word| word == ","),
    ("has_letters", |word| word != "eof" && word.contains(char::is_alphabetic)),
    ("has_zero", |word| word.split(',').any(|number| number == "0")),
    ("has_spaces", |word| word.starts_with(',') || word.ends_with(',')),
];

const SHAPES: [Predicate<(usize, usize)>; 6] = [
    ("is_not_square", |&(rows, cols)| rows != cols),
    ("is_tall", |&(rows, cols)| rows > cols),
    ("is_wide", |&(rows, cols)| rows < cols),
    ("is_one_wide", |&(rows, cols)| rows.min(cols) == 1),
    ("has_odd_short_side", |&(rows, cols)| rows.min(cols) % 2 == 1),
    ("has_inner_ring", |&(rows, cols)| rows.min(cols) > 2),
];

const GRIDS: [Predicate<Grid>; 3] = [
    ("is_full", judge_draw),
    ("has_an_x", |grid| cells(grid).any(|cell| grid[cell] == Some(Mark::X))),
    ("has_an_o", |grid| cells(grid).any(|cell| grid[cell] == Some(Mark::O))),
];

const BOARDS: [Predicate<Grid>; 8] = [
    ("is_won", |grid| winner(grid, 3).is_some()),
    ("x_has_won", |grid| winner(grid, 3) == Some(Mark::X)),
    ("o_has_won", |grid| winner(grid, 3) == Some(Mark::O)),
    ("goes_on", |grid| winner(grid, 3).is_none() && !judge_draw(grid)),
    ("x_moves", |grid| mover(grid) == Mark::X),
    ("o_moves", |grid| mover(grid) == Mark::O),
    ("centre_is_free", |grid| grid[(1, 1)].is_none()),
    ("cell_nine_is_taken", |grid| grid[(2, 2)].is_some()),
];
