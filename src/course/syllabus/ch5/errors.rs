//! Step 5.6.

use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

const ERRORS: [&str; 6] = ["missing", "denied", "letters", "blank", "taken", "outside"];
const SIZE: &[Param] = &[Param::Words("size", "5:3")];

pub fn parts() -> Vec<Part> {
    let from = probe!(|args| {
        use exercise::LoadError;
        let wrapped = match args.word() {
            "missing" => LoadError::from(std::io::Error::from(std::io::ErrorKind::NotFound)),
            "denied" => LoadError::from(std::io::Error::other("denied")),
            "letters" => LoadError::from("ten".parse::<usize>().unwrap_err()),
            "blank" => LoadError::from("".parse::<usize>().unwrap_err()),
            "taken" => LoadError::from(MoveError::Taken),
            _ => LoadError::from(MoveError::OffBoard),
        };
        Ok(Value::variant(wrapped))
    });
    let source = probe!(|args| {
        use exercise::LoadError;
        let wrapped = match args.word() {
            "unreadable" => LoadError::Unreadable(std::io::Error::other("the disk is gone")),
            "badnumber" => LoadError::BadNumber("ten".parse::<usize>().unwrap_err()),
            "badmove" => LoadError::BadMove(MoveError::Taken),
            _ => LoadError::NotACell,
        };
        let source =
            std::error::Error::source(&wrapped).map(|source| match source.is::<LoadError>() {
                true => record!(itself).into(),
                false => Value::from(source.to_string()),
            });
        Ok(record!(source { source, speaks: !wrapped.to_string().is_empty() }).into())
    });
    let size = probe!(|args| {
        let size: Result<(usize, usize), exercise::LoadError> = exercise::parse_size(&args.text());
        // Where both numbers are bad, either may be the one that is reported.
        let kind = |error| match error {
            exercise::LoadError::BadNumber(_) => record!(bad_number).into(),
            other => Value::variant(other),
        };
        Ok(size.map_err(kind).into())
    });
    let grid = probe!(|args| {
        let grid: Result<Grid, Box<dyn std::error::Error>> = exercise::empty_grid(&args.text());
        let size = |grid: Grid| {
            record!(sized {
                rows: grid.rows(),
                cols: grid.cols(),
                free: ch3::free_cells(&grid).len()
            })
        };
        let kind = |error: Box<dyn std::error::Error>| match error.downcast_ref() {
            Some(exercise::LoadError::BadNumber(_)) => record!(bad_number),
            Some(exercise::LoadError::NotACell | exercise::LoadError::BadMove(_)) => {
                record!(other_load_error)
            }
            _ if error.to_string().trim().is_empty() => record!(blank_message),
            _ => record!(message),
        };
        Ok(grid.map(size).inspect_err(|error| note_error(error)).map_err(kind).into())
    });
    let put = probe!(|args| {
        let (mut grid, value) = (args.grid()?, args.text());
        let result: Result<ch5::Cell, _> = exercise::put(&mut grid, &value, Mark::O);
        Ok(record!(placed { result: result.map_err(Value::variant), board: grid }).into())
    });
    let read_all = probe!(|args| {
        let bytes: Result<Vec<u8>, _> = exercise::read_all(&mut args.text().as_bytes());
        Ok(bytes.map_err(Value::variant).into())
    });
    const VARIANTS: [&str; 4] = ["unreadable", "badnumber", "badmove", "notacell"];
    vec![
        Part::new("from", &[Param::Choice(&ERRORS)], || listed(&ERRORS), from)
            .needs(&[
                "enum LoadError",
                "impl From<io::Error>",
                "impl From<ParseIntError>",
                "impl From<MoveError>",
            ])
            .mistake("loses_the_error", Case::returned),
        Part::new("source", &[Param::Choice(&VARIANTS)], || listed(&VARIANTS), source)
            .needs(&["impl Error"])
            .mistake("own_source", |case| {
                case.right()
                    || case.yours()["source"].items().iter().any(|inner| inner.is("itself"))
            })
            .mistake("no_source", |case| case.right() || case.yours()["source"].is("None")),
        Part::new("parse_size", SIZE, sizes, size)
            .mistake("rows_first", |case| {
                case.right()
                    || case.yours().numbers().iter().rev().eq(&case.expected().numbers())
                        && case.yours().is("Ok")
            })
            .mistake("unwraps", |case| case.right() || case.panicked("ParseIntError"))
            .mistake("only_squares", |case| {
                case.right()
                    || (case.args.contains(':')
                        && case.yours().is("Err")
                        && case.expected().is("Ok"))
            })
            .mistake("no_squares", |case| {
                if case.args.contains(':') { case.right() } else { case.yours().is("Err") }
            })
            .mistake("hides_the_error", |case| {
                case.right() || (case.expected().is("Err") && case.yours().is("Ok"))
            }),
        Part::new("empty_grid", SIZE, sizes, grid)
            .mistake("grid_turned", |case| {
                match (&case.yours().numbers()[..], &case.expected().numbers()[..]) {
                    ([rows, cols, _], [due_rows, due_cols, _]) => {
                        (rows, cols) == (due_cols, due_rows)
                    }
                    _ => case.right(),
                }
            })
            .mistake("flattens_the_error", |case| {
                case.right()
                    || (case.yours().is("Err") && case.expected().items()[0].is("bad_number"))
            })
            .mistake("no_own_message", |case| {
                case.right() || (case.yours().is("Err") && case.expected().is("Err"))
            })
            .mistake("wrong_limits", |case| {
                case.right()
                    || (case.returned() && case.yours().is("Ok") != case.expected().is("Ok"))
            }),
        Part::new("put", &[Param::Grid, Param::Words("value", "cb")], moves, put),
        Part::new("read_all", &[Param::Words("text", "(;)")], || listed(&["(;)"]), read_all),
    ]
}

/// Every size up to just past the largest board, and then some that are not sizes.
fn sizes() -> Vec<String> {
    let mut cases = [listed(3..=22), listed(0..=2)].concat();
    let sides = [listed(3..=21), listed(0..=2)].concat();
    for rows in &sides {
        cases.extend(combined(&sides, ":", &[rows]));
    }
    cases.extend(listed(&["x", "5:x", "x:5", "5:", ":5", ":", "-3", "3.5", "3:4:5", "3x5", "300"]));
    cases.extend([usize::MAX.to_string(), "9".repeat(30)]);
    cases
}

fn moves() -> Vec<String> {
    let values = ["cb", "aa", "ba", "dc", "ea", "ad", "a", "abc", "Aa", "a1", "é"];
    combined(&[".X../..../...."], " ", &values)
}
