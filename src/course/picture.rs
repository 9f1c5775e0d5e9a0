//! Drawing a case: its input, and two answers with their difference marked.

use super::report::{explain, indent, printed, tame};
use super::{Answer, Part};
use crate::ch1::list;
use crate::ch3::display_board;
use crate::notation::{parse_grid, symbol, to_board};

/// Which differences get a `^`.
#[derive(Clone, Copy, PartialEq)]
enum Marking {
    /// None, because several answers are right.
    Nothing,
    /// Those in the first line that differs. After it, two dialogues are simply out of step.
    FirstLine,
    Everything,
}

/// The input, and the learner's answer beside another one, which comes with its label.
pub fn compare(
    part: &Part,
    args: &str,
    answer: &Answer,
    (label, other): (&str, &str),
    source: &str,
) -> String {
    let marking = match part.rule {
        Some(_) => Marking::Nothing,
        None if part.usage.contains("INPUT") => Marking::FirstLine,
        None => Marking::Everything,
    };
    let mut text = input(part, args);
    match &answer.result {
        Err(crash) => {
            text += &(labelled("yours", &explain(crash, source)) + &labelled(label, other))
        }
        Ok(yours) => {
            let yours = expand(&tame(yours, 64), part);
            text += &pair(&yours, (label, &expand(other, part)), marking);
            if let Some(board) = board_at_difference(&yours, other) {
                text += &format!("\nBy the marked line, the board should be:\n{board}");
            }
        }
    }
    indent(&(text + &printed(&answer.printed)))
}

fn input(part: &Part, args: &str) -> String {
    let quoted = |words: &str| format!("{:?}", words.replace(',', " "));
    let mut text = String::new();
    let mut given = Vec::new();
    for (name, value) in part.parameters().zip(args.splitn(part.parameters().count(), ' ')) {
        match name {
            "BOARD" | "GRID" => text += &(draw(value, part).unwrap_or_default() + "\n"),
            "TEXT..." => given.push(format!("the text {}", quoted(value))),
            "INPUT..." if value == "eof" => given.push("no input at all".to_string()),
            "INPUT..." => {
                let lines: Vec<String> =
                    value.split(' ').take_while(|&line| line != "eof").map(quoted).collect();
                given.push(format!("the lines {}", lines.join(" ")));
            }
            _ if name.contains('|') => given.push(value.to_string()),
            _ => given.push(format!("{} {value}", name.trim_end_matches('.').to_lowercase())),
        }
    }
    for shown in &mut given {
        if let Some((_, plain)) = part.glossary.iter().find(|(argument, _)| argument == shown) {
            *shown = plain.to_string();
        }
    }
    if given.is_empty() { text } else { text + &labelled("given", &given.join(", ")) }
}

/// A position as a picture: chapter 1's, unless the part works on grids.
fn draw(position: &str, part: &Part) -> Option<String> {
    let grid = parse_grid(position).ok()?;
    if let Some(board) = to_board(&grid).filter(|_| !part.usage.contains("GRID")) {
        return Some(list(&board));
    }
    let mut text: String =
        (0..grid.cols()).map(|col| format!("{:>3}", col + part.first_label)).collect();
    text = format!("  {text}\n");
    for row in 0..grid.rows() {
        let marks: String =
            (0..grid.cols()).map(|col| format!("{:>3}", symbol(grid[(row, col)]))).collect();
        text += &format!("{:>2}{marks}\n", row + part.first_label);
    }
    Some(text)
}

/// Draws the position that ends a one-line answer.
fn expand(answer: &str, part: &Part) -> String {
    let (start, last) = answer.rsplit_once(' ').unwrap_or(("", answer));
    match draw(last, part).filter(|_| last.contains('/') && !answer.contains('\n')) {
        Some(picture) => format!("{start}\n{picture}").trim_matches('\n').to_string(),
        None => answer.to_string(),
    }
}

/// Where two dialogues part, the last board that the right one has printed.
fn board_at_difference(yours: &str, right: &str) -> Option<String> {
    let parting = yours.lines().zip(right.lines()).position(|(mine, theirs)| mine != theirs)?;
    let position =
        right.lines().take(parting + 1).filter_map(|line| line.strip_prefix("prints ")).last()?;
    let grid = parse_grid(&position.replace('#', "X").replace('*', "O")).ok()?;
    if position.contains('#') {
        Some(display_board(&grid, '#', '*').to_string())
    } else {
        to_board(&grid).as_ref().map(list)
    }
}

fn labelled(label: &str, text: &str) -> String {
    format!("{:<10}{}\n", format!("{label}:"), text.trim_end().replace('\n', "\n          "))
}

/// Two answers: one above the other if they are single lines, and otherwise side by side.
fn pair(yours: &str, (label, other): (&str, &str), mut marking: Marking) -> String {
    if !yours.contains('\n') && !other.contains('\n') {
        let is_marked = marking != Marking::Nothing && yours != other && yours.len() > 10;
        let marks =
            if is_marked { format!("{:10}{}\n", "", carets(yours, other)) } else { String::new() };
        return labelled("yours", yours) + &marks + &labelled(label, other);
    }
    // Where only white space differs, line ends are drawn so that it can be seen.
    let invisible = yours != other && yours.split_whitespace().eq(other.split_whitespace());
    let [left, right] = [yours, other].map(|text| -> Vec<String> {
        let shown = if invisible { text.replace('\n', "⏎\n") } else { text.to_string() };
        shown.lines().map(str::to_string).collect()
    });
    let widest =
        |lines: &[String]| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let width = widest(&left).max(6) + 4;
    let beside = width + widest(&right) <= 78;

    let mut text =
        if beside { format!("{:<width$}{label}:\n", "yours:") } else { "yours:\n".to_string() };
    for index in 0..left.len().max(right.len()) {
        let [mine, theirs] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        text += &format!("{mine:<width$}{}\n", if beside { theirs } else { "" });
        if marking != Marking::Nothing && mine != theirs {
            text.extend(carets(mine, theirs).chars().take(width - 2).chain(['\n']));
            if marking == Marking::FirstLine {
                marking = Marking::Nothing;
            }
        }
    }
    if beside { text } else { format!("{text}{label}:\n{}\n", right.join("\n")) }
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
