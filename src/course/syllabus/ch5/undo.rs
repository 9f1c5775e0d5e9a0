//! Step 5.2. Both lists have room to grow, so any allocation is a clone.

use super::games::{MOVES, games, is_right_but_for, typed};
use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

const UNDONE: Param = Param::Number("undone", 1);
const PARAMS: &[Param] = &[Param::Grid, UNDONE, MOVES];
/// Which of the free cells a new move takes.
const ENDS: [&str; 2] = ["first", "last"];

pub fn parts() -> Vec<Part> {
    let undo = probe!(|args| {
        let ch5::History { game, undone } = args.history()?;
        let mut history = exercise::History { game, undone };
        let result: (Option<ch5::Cell>, usize) = allocations(|| history.undo());
        Ok(left_by(result, history.game, history.undone))
    });
    let redo = probe!(|args| {
        let ch5::History { game, undone } = args.history()?;
        let mut history = exercise::History { game, undone };
        let result: (Option<ch5::Cell>, usize) = allocations(|| history.redo());
        Ok(left_by(result, history.game, history.undone))
    });
    let redo_all = probe!(|args| {
        let ch5::History { game, undone } = args.history()?;
        let mut history = exercise::History { game, undone };
        let result: ((), usize) = allocations(|| history.redo_all());
        Ok(left_by(result, history.game, history.undone))
    });
    let play = probe!(|args| {
        let (end, ch5::History { game, undone }) = (args.word(), args.history()?);
        let free = ch3::free_cells(&game.grid);
        let cell = *if end == "first" { free.first() } else { free.last() }
            .ok_or(message!(arg_full_grid))?;
        let mut history = exercise::History { game, undone };
        let result: ((), usize) = allocations(|| history.play(cell));
        Ok(left_by(result, history.game, history.undone))
    });
    let clones = |case: &Case| is_right_but_for(case, &["allocations"]);
    let only_undone = |case: &Case| is_right_but_for(case, &["undone"]);
    vec![
        Part::new("undo", PARAMS, histories, undo)
            .needs(&["struct History"])
            .mistake("clones_a_list", clones)
            .mistake("mark_stays", |case| is_right_but_for(case, &["grid"]))
            .mistake("move_stays", |case| {
                case.right() || (only_moves(case) && extra_moves(case) == 1)
            })
            .mistake("loses_moves", |case| {
                case.right() || (only_moves(case) && extra_moves(case) < 0)
            })
            .mistake("not_kept", only_undone)
            .mistake("nothing_there", panics_with_nothing_to_do),
        Part::new("redo", PARAMS, histories, redo)
            .mistake("clones_a_list", clones)
            .mistake("forgets_the_rest", |case| {
                case.right() || (case.returned() && case.yours()["undone"].items().is_empty())
            })
            .mistake("stays_undone", only_undone)
            .mistake("nothing_there", panics_with_nothing_to_do)
            .mistake("wrong_end", |case| case.right() == (case.number(1) < 2)),
        Part::new("redo_all", PARAMS, histories, redo_all)
            .mistake("clones_to_loop", clones)
            .mistake("stays_undone", only_undone)
            .mistake("wrong_end", |case| {
                case.right() == (case.number(1) < 2) && extra_moves(case) == 0
            })
            .mistake("plays_only_one", |case| {
                let lost = case.number(1).saturating_sub(1) as isize;
                is_right_but_for(case, &["moves", "grid"]) && extra_moves(case) == -lost
            }),
        Part::new(
            "play",
            &[Param::Choice(&ENDS), Param::Grid, UNDONE, MOVES],
            with_a_free_cell,
            play,
        )
        .mistake("clones_a_list", clones)
        .mistake("keeps_the_undone", only_undone),
    ]
}

/// Each game with none, a few or all of its moves undone.
fn histories() -> Vec<String> {
    let mut cases = Vec::new();
    for (start, moves) in games() {
        let counts = (0..=moves.len()).filter(|&undone| undone <= 3 || undone == moves.len());
        for undone in counts {
            cases.push(format!("{start} {undone} {}", typed(&moves)));
        }
    }
    cases
}

fn with_a_free_cell() -> Vec<String> {
    let is_full = |history: ch5::History| ch3::judge_draw(&history.game.grid);
    let open = histories().into_iter().filter(|case| !Args::new(case).history().is_ok_and(is_full));
    let mut cases = Vec::new();
    for case in open {
        cases.extend(combined(&ENDS, " ", &[case]));
    }
    cases
}

fn panics_with_nothing_to_do(case: &Case) -> bool {
    case.right() || (!case.returned() && case.expected()["returned"].is("None"))
}

fn only_moves(case: &Case) -> bool {
    is_right_but_for(case, &["moves"])
}

/// How much longer the learner's `moves` is than it should be.
fn extra_moves(case: &Case) -> isize {
    let count = |history: &Value| history["moves"].items().len() as isize;
    count(case.yours()) - count(case.expected())
}
