//! Step 4.1.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let tree = probe!(|args| {
        let Tally { x_wins, o_wins, draws } = exercise::tree(&args.board()?);
        Ok(record!(Tally { x_wins, o_wins, draws }).into())
    });
    vec![
        Part::new("tree", &[Param::Board], boards_fullest_first, tree)
            .mistake("plays_on", |case| {
                total(case) == (1..=case.board().moves().len() as i128).product()
            })
            .mistake("counts_nothing", |case| case.returned() && total(case) == 0)
            .mistake("keeps_one_tally", |case| {
                if is_ongoing(&case.board()) { total(case) == 1 } else { case.right() }
            })
            .mistake("plays_on_after_counting", |case| {
                total(case) == finished_boards(&case.board())
            })
            .mistake("move_not_undone", |case| {
                let mut board = case.board();
                total(case) == games_without_undo(&mut board)
            })
            .mistake("full_is_a_draw", |case| match case.board().moves().len() {
                0 => case.yours().numbers() == [0, 0, 1],
                _ => total(case) == case.expected().numbers().iter().sum(),
            })
            .mistake("count_not_added", |case| {
                let mut counts = case.yours().numbers().into_iter().zip(case.expected().numbers());
                fails_only_in_play(case) && counts.all(|(yours, due)| yours == due || yours == 0)
            })
            .mistake("counts_mixed_up", |case| {
                let due = case.expected().numbers();
                fails_only_in_play(case)
                    && case.yours().numbers().iter().all(|count| due.contains(count))
            }),
    ]
}

/// The count of a search that goes on below a won board.
fn finished_boards(board: &Board) -> i128 {
    let below = board.moves().into_iter().map(|cell| finished_boards(&board.after(cell)));
    i128::from(!is_ongoing(board)) + below.sum::<i128>()
}

/// The count of a search that leaves its marks on the board.
fn games_without_undo(board: &mut Board) -> i128 {
    if !is_ongoing(board) {
        return 1;
    }
    let (mark, mut games) = (ch1::turn(board), 0);
    for cell in 1..=9 {
        if ch1::place(board, cell, mark).is_ok() {
            games += games_without_undo(board);
        }
    }
    games
}

/// How many games the learner counted.
fn total(case: &Case) -> i128 {
    case.yours().numbers().iter().sum()
}

fn fails_only_in_play(case: &Case) -> bool {
    case.right() || (case.returned() && is_ongoing(&case.board()))
}
