//! Step 4.2.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

const PARAMS: &[Param] = &[Param::Board, Param::Mark];

pub fn parts() -> Vec<Part> {
    let threats = probe!(|args| {
        let cells: Vec<usize> = exercise::threats(&args.board()?, args.mark()?);
        Ok(cells.into())
    });
    let forks = probe!(|args| {
        let cells: Vec<usize> = exercise::forks(&args.board()?, args.mark()?);
        Ok(cells.into())
    });
    let unbeatable = probe!(|args| {
        let cell: Option<usize> = exercise::unbeatable(&args.board()?, args.mark()?);
        Ok(cell.into())
    });
    vec![
        Part::new("threats", PARAMS, || with_each_mark(is_ongoing), threats)
            .mistake("first_threat_only", |case| {
                case.says(Vec::from_iter(ch1::winning_cell(&case.board(), case.mark())))
            })
            .mistake("tries_the_movers_mark", tries_the_movers_mark)
            .mistake("lists_taken_cells", lists_taken_cells),
        Part::new("forks", PARAMS, || with_each_mark(is_ongoing), forks)
            .mistake("tries_the_movers_mark", tries_the_movers_mark)
            .mistake("win_as_fork", |case| {
                let wins = Value::from(ch4::threats(&case.board(), case.mark()));
                let others =
                    case.yours().items().iter().filter(|cell| !wins.items().contains(cell));
                case.returned() && others.eq(case.expected().items())
            })
            .mistake("lists_taken_cells", lists_taken_cells)
            .mistake("exactly_two", |case| lists_forks_if(case, |_, after| after == 2))
            .mistake("more_than_two", |case| lists_forks_if(case, |_, after| after > 2))
            .mistake("threats_before", |case| lists_forks_if(case, |before, _| before >= 2)),
        Part::new("unbeatable", PARAMS, turns, unbeatable)
            .chooses()
            .rule(|args, yours| any_of(yours, &allowed(&args.board()?, args.mark()?)))
            .mistake("centre_first", |case| {
                if case.board()[4].is_none() { case.says(Some(5)) } else { case.right() }
            })
            .mistake("blocks_first", |case| {
                let blocks = ch4::threats(&case.board(), case.mark().other());
                case.right() || blocks.iter().any(|&cell| case.says(Some(cell)))
            })
            .mistake("gives_up", |case| case.right() || case.says(None::<usize>))
            .mistake("makes_no_fork", |case| {
                let board = case.board();
                let is_quiet =
                    [Mark::X, Mark::O].iter().all(|&mark| ch4::threats(&board, mark).is_empty());
                case.right()
                    || (is_quiet && board.moves().iter().any(|&cell| case.says(Some(cell))))
            })
            .games(never_loses),
    ]
}

fn tries_the_movers_mark(case: &Case) -> bool {
    let is_to_move = ch1::turn(&case.board()) == case.mark();
    if is_to_move { case.right() } else { case.says(Vec::<usize>::new()) }
}

fn lists_taken_cells(case: &Case) -> bool {
    let board = case.board();
    let is_taken =
        |cell: &Value| (1..=9_usize).any(|at| *cell == at.into() && board[at - 1].is_some());
    let others = case.yours().items().iter().filter(|cell| !is_taken(cell));
    case.returned() && others.eq(case.expected().items())
}

/// Whether the learner lists the forks whose numbers of threats, before and after, pass `keep`.
fn lists_forks_if(case: &Case, keep: fn(usize, usize) -> bool) -> bool {
    let (board, mark) = (case.board(), case.mark());
    let mut cells = ch4::forks(&board, mark);
    cells.retain(|&cell| {
        let mut next = board;
        next[cell - 1] = Some(mark);
        keep(ch4::threats(&board, mark).len(), ch4::threats(&next, mark).len())
    });
    case.says(cells)
}

/// The wins if there are any; else the blocks; else the forks; else any free cell.
fn allowed(board: &Board, mark: Mark) -> Vec<usize> {
    let choices = [
        ch4::threats(board, mark),
        ch4::threats(board, mark.other()),
        ch4::forks(board, mark),
        board.moves(),
    ];
    choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}

/// Plays every game against the learner, on both sides, and stops at a move that loses.
fn never_loses(ask: Ask) -> Option<Defeat> {
    let mut open = std::collections::VecDeque::from(replies(&ch1::init()));
    open.push_front(ch1::init());

    while let Some(board) = open.pop_front() {
        let mark = ch1::turn(&board);
        let mut case = ask(format!("{} {mark}", board_text(&board)))?;
        let next = board.after(case.yours().chosen_cell()[0]);
        if value(&next, 0) > 0 {
            let mut safe = board.moves();
            safe.retain(|&cell| value(&board.after(cell), 0) <= 0);
            case.expected = any_of(case.yours(), &safe).err();
            let forks = ch4::forks(&next, mark.other());
            let fork = best_cells(&next, 0).into_iter().find(|cell| forks.contains(cell));
            let cause = fork.map(|cell| record!(allows_a_fork { other: mark.other(), cell }));
            return Some(Defeat { case, summary: record!(beaten { mark }), cause });
        }
        if is_ongoing(&next) {
            open.extend(replies(&next).into_iter().filter(is_ongoing));
        }
    }
    None
}
