//! The rules of step 6.7: what a brain may answer to each command. Its moves are its own to choose.

use crate::course::syllabus::prelude::*;

const K: usize = 5;
const BRAIN: Mark = Mark::X;

/// What an answer must be.
enum Wanted {
    Ok,
    Error,
    Unknown,
    /// A known command without its numbers may be called either.
    ErrorOrUnknown,
    About,
    Move,
    /// The lesson has no rule for this, and so for nothing that follows.
    Anything,
}

/// Judges the `answers` to `questions`. A question is a command's lines: several for `BOARD`.
pub fn referee(questions: &[Vec<String>], answers: &[&str]) -> Result<(), Value> {
    let mut grid = ch3::initi_board(0, 0);
    for (number, question) in questions.iter().enumerate() {
        let answer = answers.get(number).map_or("", |answer| answer.trim());
        let before = grid.clone();
        let heard = hear(&mut grid, question);
        if matches!(heard, Wanted::Error) {
            grid = before;
        }
        let wanted = match heard {
            Wanted::Anything => break,
            Wanted::Ok => (answer != "OK").then(|| record!(ok)),
            Wanted::Unknown => (!answer.starts_with("UNKNOWN")).then(|| record!(unknown)),
            Wanted::ErrorOrUnknown if answer.starts_with("UNKNOWN") => None,
            Wanted::Error | Wanted::ErrorOrUnknown => {
                (!answer.starts_with("ERROR")).then(|| record!(error))
            }
            Wanted::About => (!answer.contains("name=\"") || !answer.contains("version=\""))
                .then(|| record!(about)),
            Wanted::Move => play(&mut grid, answer).err(),
        };
        if let Some(wanted) = wanted {
            return Err(record!(answer {
                number: number + 1,
                command: &*question[0],
                wanted,
                given: answer
            })
            .into());
        }
    }
    Ok(())
}

/// Carries out a command.
fn hear(grid: &mut Grid, lines: &[String]) -> Wanted {
    let (command, rest) = lines[0].split_once(' ').unwrap_or((&lines[0], ""));
    let (rows, cols) = (grid.rows(), grid.cols());
    match (command, &numbers(rest)[..], cell(grid, rest)) {
        ("START", &[cols @ rows], _) | ("RECTSTART", &[cols, rows], _)
            if (5..=20).contains(&rows) && (5..=20).contains(&cols) =>
        {
            *grid = ch3::initi_board(rows, cols);
            Wanted::Ok
        }
        ("RESTART", ..) if rows == 0 => Wanted::Anything,
        ("BOARD", ..) if rows == 0 => Wanted::Error,
        ("RESTART", ..) => {
            *grid = ch3::initi_board(rows, cols);
            Wanted::Ok
        }
        ("BEGIN", ..) => to_move(grid),
        ("TURN", _, Some(cell)) if grid[cell].is_none() => {
            grid[cell] = Some(BRAIN.other());
            to_move(grid)
        }
        ("BOARD", ..) => {
            *grid = ch3::initi_board(rows, cols);
            for line in lines[1..lines.len() - 1].iter().filter(|line| !line.is_empty()) {
                let (text, owner) = line.rsplit_once(',').unwrap_or_default();
                match (cell(grid, text).filter(|&cell| grid[cell].is_none()), owner) {
                    (Some(cell), "1") => grid[cell] = Some(BRAIN),
                    (Some(cell), "2") => grid[cell] = Some(BRAIN.other()),
                    _ => return Wanted::Anything,
                }
            }
            to_move(grid)
        }
        ("TAKEBACK", _, Some(cell)) if grid[cell].is_some() => {
            grid[cell] = None;
            Wanted::Ok
        }
        ("START" | "RECTSTART" | "TURN" | "TAKEBACK", ..) => {
            if numbers(rest).len() == 1 + usize::from(command != "START") {
                Wanted::Error
            } else {
                Wanted::ErrorOrUnknown
            }
        }
        ("ABOUT", ..) => Wanted::About,
        _ => Wanted::Unknown,
    }
}

fn to_move(grid: &Grid) -> Wanted {
    match (ch3::winner(grid, K), ch3::judge_draw(grid)) {
        (Some(_), _) => Wanted::Anything,
        (_, true) => Wanted::Error,
        _ => Wanted::Move,
    }
}

/// Makes the brain's move, or says which would have been right.
fn play(grid: &mut Grid, answer: &str) -> Result<(), Record> {
    let (wins, blocks) = (winning_cells(grid, K, BRAIN), winning_cells(grid, K, BRAIN.other()));
    let (name, good) = match (&wins[..], &blocks[..]) {
        ([], []) => ("free_cell", ch3::free_cells(grid)),
        ([], _) => ("block", blocks),
        _ => ("win", wins),
    };
    match cell(grid, answer).filter(|cell| good.contains(cell)) {
        Some(cell) => grid[cell] = Some(BRAIN),
        None => {
            let is_swapped =
                matches!(numbers(answer)[..], [row, col] if good.contains(&(row, col)));
            let is_taken = cell(grid, answer).is_some_and(|cell| grid[cell].is_some());
            let cells = listed(good.iter().take(3).map(|(row, col)| format!("{col},{row}")));
            return Err(Record::new(name)
                .with("cells", cells)
                .with("is_swapped", is_swapped)
                .with("is_taken", is_taken));
        }
    }
    Ok(())
}

/// The numbers between the commas, or none if anything else is there.
fn numbers(text: &str) -> Vec<usize> {
    text.split(',')
        .map(|number| number.trim().parse())
        .collect::<Result<_, _>>()
        .unwrap_or_default()
}

fn cell(grid: &Grid, text: &str) -> Option<(usize, usize)> {
    match numbers(text)[..] {
        [col, row] if row < grid.rows() && col < grid.cols() => Some((row, col)),
        _ => None,
    }
}
