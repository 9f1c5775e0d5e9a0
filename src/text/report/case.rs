//! Drawing a case: its input, and two answers with their difference marked.

use super::crash::{crash, printed};
use super::line::{Role, TextLine};
use super::plain::sanitize;
use super::wording::Wording;
use crate::boards::{parse_grid, symbol, to_board};
use crate::ch1::list;
use crate::ch3::{Grid, display_board};
use crate::course::check::{Case, Param, Part, split};
use crate::course::judge::Source;
use crate::course::syllabus::Step;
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
            lines.extend(labelled("yours", &crash(why, source)));
            lines.extend(labelled(label, &window(&words.show(other), 0, rows).join("\n")));
        }
        Ok(yours) => {
            let picture = |value| words.picture(value, &|grid| draw(grid, part));
            let pictures = [sanitize(&picture(yours), 64), picture(other)];
            lines.extend(pair(pictures, label, marking, rows));
            if let Some(board) = board_at_difference(yours.events(), other.events()) {
                let caption = "By the marked line, the board should be this.";
                lines.push(TextLine::BLANK);
                lines.extend(Role::Detail.lines(&beside(&board, caption)));
            }
        }
    }
    [lines, Role::Detail.lines(&printed(&case.answer.printed))].concat()
}

fn input(words: &Wording, part: &Part, args: &str) -> String {
    let quoted = |line: String| format!("{line:?}");
    let (mut text, mut given) = (String::new(), Vec::new());
    for (param, value) in split(part.params, args) {
        let shown = match param {
            Param::Board | Param::Grid => {
                text.extend(parse_grid(value).map(|grid| draw(&grid, part) + "\n"));
                continue;
            }
            Param::Text(_) => format!("the text {}", quoted(value.replace(',', " ") + "\n")),
            Param::Script if value == "eof" => "no input at all".to_string(),
            Param::Script => {
                let lines = script_lines(value.split(' ')).into_iter().map(quoted);
                format!("the lines {}", Vec::from_iter(lines).join(" "))
            }
            Param::Choice(_) => value.to_string(),
            _ => format!("{} {value}", param.name()),
        };
        given.push(words.entry(&format!("given_{}", shown.replace(' ', "_"))).unwrap_or(shown));
    }
    let mut notes = String::new();
    if !given.is_empty() {
        notes = TextLine::join(&labelled("given", &given.join(", ")));
    }
    if part.takes(Param::Grid) {
        notes += &format!("Here rows and columns count from {}.", part.counts_from);
    }
    beside(&text, &notes)
}

/// `text` to the right of `picture`, or under it if there is no room.
fn beside(picture: &str, text: &str) -> String {
    let width = widest(picture.lines()) + 4;
    if picture.is_empty() || width + widest(text.lines()) > WIDTH {
        return format!("{picture}{text}");
    }
    let mut notes = text.lines();
    let line = |line| format!("{line:<width$}{}\n", notes.next().unwrap_or_default());
    picture.lines().map(line).collect()
}

fn widest(lines: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    lines.into_iter().map(|line| line.as_ref().chars().count()).max().unwrap_or(0)
}

/// About `rows` lines of `text` from `start` on, with `...` for those that are left out.
fn window(text: &str, start: usize, rows: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(text.lines().map(str::to_string));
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
        return list(&board);
    }
    let labels =
        String::from_iter((0..grid.cols()).map(|col| format!("{:>3}", col + part.counts_from)));
    let mut text = format!("  {labels}\n");
    for row in 0..grid.rows() {
        let marks = String::from_iter(
            (0..grid.cols()).map(|col| format!("{:>3}", symbol(grid[(row, col)]))),
        );
        text += &format!("{:>2}{marks}\n", row + part.counts_from);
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
        false => to_board(&grid).as_ref().map(list),
    }
}

fn labelled(label: &str, text: &str) -> Vec<TextLine> {
    let text = text.trim_end().replace('\n', "\n          ");
    Role::Detail.lines(&format!("{:<10}{text}", format!("{label}:")))
}

/// Two answers: one above the other if they are single lines, and otherwise side by side.
fn pair(pictures: [String; 2], label: &str, mut marking: Marking, rows: usize) -> Vec<TextLine> {
    let [yours, other] = [&*pictures[0], &*pictures[1]];
    if !yours.contains('\n') && !other.contains('\n') {
        let is_marked = marking != Marking::Nothing && yours != other && yours.len() > 10;
        let marks =
            if is_marked { format!("{:10}{}", "", carets(yours, other)) } else { String::new() };
        return [labelled("yours", yours), Role::Alert.lines(&marks), labelled(label, other)]
            .concat();
    }
    // Where only white space differs, line ends are drawn so that it can be seen.
    let invisible = yours != other && yours.split_whitespace().eq(other.split_whitespace());
    let same = yours.lines().zip(other.lines()).take_while(|(mine, theirs)| mine == theirs).count();
    let longest = yours.lines().count().max(other.lines().count());
    let start = same.saturating_sub(2).min(longest.saturating_sub(rows));
    let [left, right] = [yours, other].map(|text| {
        window(&if invisible { text.replace('\n', "⏎\n") } else { text.to_string() }, start, rows)
    });
    let width = widest(&left).max(6) + 4;
    let beside = width + widest(&right) <= WIDTH;
    if marking == Marking::Everything && left.len().max(right.len()) > 3 {
        marking = Marking::FirstLine;
    }

    let heading =
        if beside { format!("{:<width$}{label}:", "yours:") } else { "yours:".to_string() };
    let mut lines = Role::Detail.lines(&heading);
    for index in 0..left.len().max(right.len()) {
        let [mine, theirs] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        lines.extend(
            Role::Detail.lines(&format!("{mine:<width$}{}", if beside { theirs } else { "" })),
        );
        if marking != Marking::Nothing && mine != theirs {
            lines.extend(
                Role::Alert.lines(&String::from_iter(carets(mine, theirs).chars().take(width - 2))),
            );
            if marking == Marking::FirstLine {
                marking = Marking::Nothing;
            }
        }
    }
    if !beside {
        lines.extend(Role::Detail.lines(&format!("{label}:\n{}", right.join("\n"))));
    }
    lines
}

/// A `^` under each character of `yours` that differs, or is missing.
fn carets(yours: &str, other: &str) -> String {
    // Sentences that start with different words have letters in common only by chance.
    if yours.starts_with(char::is_alphabetic) && yours.split(' ').next() != other.split(' ').next()
    {
        return "^".repeat(yours.chars().count());
    }
    let (yours, other): (Vec<char>, Vec<char>) = (yours.chars().collect(), other.chars().collect());
    let mark = |index| if yours.get(index) == other.get(index) { ' ' } else { '^' };
    (0..yours.len().max(other.len())).map(mark).collect()
}
