//! Drawing a case: its input, and two answers with their difference marked.

use textwrap::core::display_width;

use super::crash::{crash, printed};
use super::line::{Role, TextLine};
use crate::boards::{grid_text, parse_grid, symbol, to_board};
use crate::ch1;
use crate::ch3::{Grid, display_board};
use crate::course::check::{Case, Param, Part, split};
use crate::course::judge::Source;
use crate::course::syllabus::Step;
use crate::course::wording::Wording;
use crate::message::{Aligned, join, keys, list, sanitize};
use crate::probe::{Event, Value, script_lines};

/// The width of a small terminal, less the report's margin.
const WIDTH: usize = 78;

/// Which differences get a `^`.
#[derive(Clone, Copy, PartialEq)]
enum Marking {
    /// None, because several answers are right.
    Nothing,
    /// Those in the first line that differs. After it, dialogues and long texts are simply out of step.
    FirstLine,
    Everything,
}

/// The input, and the learner's answer beside another one, which comes with its label. Of long
/// answers, `rows` lines round the first difference are shown.
pub fn compare(
    step: &Step,
    part: &Part,
    source: &Source,
    case: &Case,
    (label, other): (&str, &Value),
    rows: usize,
) -> Vec<TextLine> {
    let words = Wording::of(step);
    let marking = match part.rule {
        Some(_) => Marking::Nothing,
        None if part.takes(Param::Script) => Marking::FirstLine,
        None => Marking::Everything,
    };
    let mut lines = Role::Detail.lines(&input(&words, part, &case.args));
    match &case.answer.result {
        Err(why) => {
            lines.extend(labelled(&keys::case_yours.to_string(), &crash(why, source)));
            lines.extend(labelled(label, &window(&words.show(other), 0, rows).join("\n")));
        }
        Ok(yours) => {
            let mine = sanitize(&picture(&words, part, yours), 64);
            lines.extend(pair(&mine, &picture(&words, part, other), label, marking, rows));
            for note in case.answer.notes.iter().filter(|note| note.name == "error_text") {
                let text = sanitize(note.get("text").map_or("", Value::text), 1);
                lines.extend(Role::Detail.lines(&message!(case_error_text { text })));
            }
            if let Some(board) = board_at_difference(yours.events(), other.events()) {
                lines.push(TextLine::BLANK);
                lines
                    .extend(Role::Detail.lines(&beside(&board, &keys::case_board_due.to_string())));
            }
        }
    }
    [lines, Role::Detail.lines(&printed(&case.answer.printed))].concat()
}

/// A value as text, with its grid drawn if it is one or ends in one.
fn picture(words: &Wording, part: &Part, value: &Value) -> String {
    let text = words.show(value);
    if let Value::Grid(grid) = value {
        draw(grid, part).trim_end().to_string()
    } else if let Value::Record(record) = value
        && let Some((_, last @ Value::Grid(grid))) = record.fields.last()
    {
        text.replace(&format!(" {}", grid_text(grid)), &format!("\n{}", picture(words, part, last)))
    } else {
        text
    }
}

/// A step's catalogue may describe an argument, as `given_NAME_VALUE`, or a choice as `given_VALUE`.
/// It may label the picture of a board, as `given_board`.
fn input(words: &Wording, part: &Part, args: &str) -> String {
    let quoted = |line: String| format!("{line:?}");
    let described =
        |key: String, plain| words.entry(&format!("given_{key}")).map_or(plain, String::from);
    let mut picture = String::new();
    let mut given = Vec::new();
    for (param, value) in split(part.params, args) {
        let name = param.name();
        given.push(match param {
            Param::Board | Param::Grid => {
                picture.extend(parse_grid(value).map(|grid| draw(&grid, part) + "\n"));
                given.extend(words.entry("given_board").map(String::from));
                continue;
            }
            Param::Text(_) => {
                message!(case_text { text: quoted(value.replace(',', " ") + "\n") }).to_string()
            }
            Param::Script if value == "eof" => message!(case_no_lines).to_string(),
            Param::Script => {
                let lines = script_lines(value.split(' ')).into_iter().map(quoted);
                message!(case_lines { lines: join(lines, " ") }).to_string()
            }
            Param::Choice(_) => described(value.into(), value.into()),
            _ => described(format!("{name}_{value}"), format!("{name} {value}")),
        });
    }
    let mut notes = String::new();
    if !given.is_empty() {
        notes = TextLine::join(&labelled(
            &keys::case_given.to_string(),
            &list(given, keys::list_comma),
        ));
    }
    if part.takes(Param::Grid) {
        notes += &message!(case_counts_from { first: part.counts_from }).to_string();
    }
    beside(&picture, &notes)
}

/// `text` to the right of `picture`, or under it if there is no room.
fn beside(picture: &str, text: &str) -> String {
    let width = widest(picture.lines()) + 4;
    if picture.is_empty() || width + widest(text.lines()) > WIDTH {
        return format!("{picture}{text}");
    }
    let mut notes = text.lines();
    let line = |line| format!("{:<width$}{}\n", Aligned(line), notes.next().unwrap_or_default());
    picture.lines().map(line).collect()
}

fn widest(lines: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    lines.into_iter().map(|line| display_width(line.as_ref())).max().unwrap_or(0)
}

/// About `rows` lines of `text` from `start` on, with `...` for those that are left out.
fn window(text: &str, start: usize, rows: usize) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    if lines.len() > start.saturating_add(rows) {
        lines.splice(start + rows - 1.., ["...".to_string()]);
    }
    if start > 0 {
        lines.splice(..lines.len().min(start + 1), ["...".to_string()]);
    }
    lines
}

/// A position as a picture: chapter 1's, unless the part works on grids.
fn draw(grid: &Grid, part: &Part) -> String {
    if let Some(board) = to_board(grid).filter(|_| !part.takes(Param::Grid)) {
        return ch1::list(&board);
    }
    let numbers = (0..grid.cols()).map(|col| format!("{:>3}", col + part.counts_from));
    let mut text = format!("  {}\n", join(numbers, ""));
    for row in 0..grid.rows() {
        let marks = (0..grid.cols()).map(|col| symbol(grid[(row, col)]));
        text += &format!("{:>2}  {}\n", row + part.counts_from, join(marks, "  "));
    }
    text
}

/// Where two dialogues part, the last board that the right one has printed.
fn board_at_difference(yours: &[Event], right: &[Event]) -> Option<String> {
    let parting = yours.iter().zip(right).position(|(mine, theirs)| mine != theirs)?;
    let rows = right[..=parting].iter().rev().find_map(|event| match event {
        Event::Prints(rows) => Some(rows),
        _ => None,
    })?;
    let grid = parse_grid(&rows.replace('#', "X").replace('*', "O")).ok()?;
    match rows.contains('#') {
        true => Some(display_board(&grid, '#', '*').to_string()),
        false => to_board(&grid).as_ref().map(ch1::list),
    }
}

fn labelled(label: &str, text: &str) -> Vec<TextLine> {
    let text = text.trim_end().replace('\n', "\n          ");
    Role::Detail.lines(&format!("{:<10}{text}", Aligned(label)))
}

/// Two answers: one above the other if they are single lines, and otherwise side by side.
fn pair(yours: &str, other: &str, label: &str, mut marking: Marking, rows: usize) -> Vec<TextLine> {
    let your_label = keys::case_yours.to_string();
    if !yours.contains('\n') && !other.contains('\n') {
        let mut lines = labelled(&your_label, yours);
        if marking != Marking::Nothing && yours != other && yours.len() > 10 {
            lines.extend(Role::Alert.lines(&format!("{:10}{}", "", carets(yours, other))));
        }
        return [lines, labelled(label, other)].concat();
    }
    // Where only white space differs, line ends are drawn so that it can be seen.
    let invisible = yours != other && yours.split_whitespace().eq(other.split_whitespace());
    let same = yours.lines().zip(other.lines()).take_while(|(mine, theirs)| mine == theirs).count();
    let longest = yours.lines().count().max(other.lines().count());
    let start = same.saturating_sub(2).min(longest.saturating_sub(rows));
    let [left, right] = [yours, other].map(|text| {
        window(&if invisible { text.replace('\n', "⏎\n") } else { text.to_string() }, start, rows)
    });
    let width = widest(&left).max(display_width(&your_label)) + 4;
    let beside = width + widest(&right) <= WIDTH;
    if marking == Marking::Everything && left.len().max(right.len()) > 3 {
        marking = Marking::FirstLine;
    }

    let row = |mine: &str, theirs: &str| {
        Role::Detail.lines(&format!(
            "{:<width$}{}",
            Aligned(mine),
            if beside { theirs } else { "" }
        ))
    };
    let mut lines = row(&your_label, label);
    for index in 0..left.len().max(right.len()) {
        let mine = left.get(index).map_or("", String::as_str);
        let theirs = right.get(index).map_or("", String::as_str);
        lines.extend(row(mine, theirs));
        if marking != Marking::Nothing && mine != theirs {
            lines.extend(Role::Alert.lines(&format!("{:.*}", width - 2, carets(mine, theirs))));
            if marking == Marking::FirstLine {
                marking = Marking::Nothing;
            }
        }
    }
    if !beside {
        lines.extend(Role::Detail.lines(&format!("{label}\n{}", right.join("\n"))));
    }
    lines
}

/// A `^` under each character of `yours` that differs, or is missing.
fn carets(yours: &str, other: &str) -> String {
    // Lines that differ from the start have the rest in common only by chance.
    if !yours.is_empty() && !other.is_empty() && yours.chars().next() != other.chars().next() {
        return "^".repeat(display_width(yours));
    }
    let mut others = other.chars();
    let mut marks = String::new();
    for symbol in yours.chars() {
        let mark = if others.next() == Some(symbol) { " " } else { "^" };
        marks += &mark.repeat(display_width(&symbol.to_string()));
    }
    marks + &"^".repeat(display_width(others.as_str()))
}
