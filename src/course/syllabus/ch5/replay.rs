//! Step 5.4. Laziness is judged by the allocations of each call.

use super::games::{MOVES, games, games_from, typed};
use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let positions = probe!(|args| {
        let start = args.grid()?;
        let game = args.game(start)?;
        let mut replay = exercise::replay(&game);
        // The last three calls are past the end.
        let calls = (0..game.moves.len() + 4).map(|_| Iterator::next(&mut replay));
        Ok(Value::Dialogue(calls.map(|grid: Option<Grid>| Event::Returns(grid.into())).collect()))
    });
    let laziness = probe!(|args| {
        let (rows, cols) = args.size(20)?;
        let start = ch3::initi_board(rows, cols);
        let game = ch5::record(start.clone(), ch3::free_cells(&start));
        let (_, one_grid) = allocations(|| start.clone());
        let (mut replay, first) = allocations(|| exercise::replay(&game));
        let later = (0..rows * cols).map(|_| allocations(|| Iterator::next(&mut replay)).1);
        let grids = later.fold(first, usize::max).div_ceil(one_grid.max(1));
        if rows * cols == 400 && replays_from_start(|| exercise::replay(&game)) {
            note(record!(replays_from_start));
        }
        Ok(if grids <= 3 { record!(lazy) } else { record!(eager { grids }) }.into())
    });
    let first_win = probe!(|args| {
        let (start, k) = (args.grid()?, args.number(1..=20)?);
        let played: Option<usize> = exercise::first_win(&args.game(start)?, k);
        Ok(played.into())
    });
    vec![
        Part::new("next", &[Param::Grid, MOVES], short_games, positions)
            .needs(&["struct Replay", "fn replay(", "impl Iterator"])
            .mistake("no_start", |case| given(case.yours()) == given(case.expected())[1..])
            .mistake("no_last", |case| {
                given(case.expected())
                    .split_last()
                    .is_some_and(|(_, rest)| given(case.yours()) == rest)
            })
            .mistake("never_stops", |case| given(case.yours()).starts_with(&given(case.expected())))
            .mistake("past_the_end", |case| case.panicked("index out of bounds"))
            .mistake("stands_still", |case| {
                let start = Value::from(case.grid());
                case.returned() && given(case.yours()).iter().all(|&grid| *grid == start)
            })
            .mistake("starts_at_the_end", |case| {
                given(case.yours()).first() == given(case.expected()).last()
            })
            .mistake("wrong_marks", |case| free(case.yours()) == free(case.expected()))
            .mistake("forgets_the_moves", |case| {
                let (yours, due) = (free(case.yours()), free(case.expected()));
                yours.len() == due.len()
                    && yours[1..].iter().all(|cells| cells.len() + 1 == due[0].len())
            })
            .mistake("empty_start", |case| case.right() || case.word(0).contains(['X', 'O'])),
        Part::new("replay", &[Param::Size("20x20")], || listed(&["5x5", "20x20"]), laziness)
            .mistake("not_lazy", |case| case.right() || case.yours().is("eager")),
        Part::new("first_win", &[Param::Grid, Param::K, MOVES], with_each_k, first_win)
            .mistake("one_out", |case| {
                match (&case.yours().numbers()[..], &case.expected().numbers()[..]) {
                    ([yours], [expected]) => yours.abs_diff(*expected) == 1 || *expected == 0,
                    _ => case.right(),
                }
            })
            .mistake("not_the_first", |case| {
                case.right()
                    || (case.yours().is("Some")
                        && case.yours().numbers() > case.expected().numbers()
                        && case.expected().is("Some"))
            })
            .mistake("always_three", |case| case.right() || case.number(1) != 3),
    ]
}

/// The grids among the results of `next`.
fn given(calls: &Value) -> Vec<&Value> {
    let results = calls.events().iter().flat_map(|call| match call {
        Event::Returns(result) => result.items(),
        _ => &[],
    });
    results.collect()
}

/// The free cells of each of those grids.
fn free(calls: &Value) -> Vec<Vec<ch5::Cell>> {
    let cells = |grid: &Value| match grid {
        Value::Grid(grid) => ch3::free_cells(grid),
        _ => Vec::new(),
    };
    given(calls).into_iter().map(cells).collect()
}

/// All but the last, whose 400 positions are too many to show.
fn short_games() -> Vec<String> {
    let mut games = games_from(0);
    games.pop();
    games
}

fn with_each_k() -> Vec<String> {
    let mut cases = Vec::new();
    for (start, moves) in games() {
        for k in 3..5 {
            cases.push(format!("{start} {k} {}", typed(&moves)));
        }
    }
    cases
}
