//! Reasons on boards too big for the brute force. A claimed win is played out against every reply.

use arraycade::ch3::{Dice, Grid, free_cells};
use arraycade::engine::MoveReason;

use crate::support::*;

/// Whether taking `cell`, and then following the engine, wins within `moves` against any defence.
fn wins_out(grid: &Grid, k: usize, cell: Cell, moves: u8) -> bool {
    if completes(grid, k, cell, mover(grid)) {
        return true;
    }
    let next = after(grid, cell);
    let replies = free_cells(&next);
    moves > 1
        && !replies.is_empty()
        && winning_cell(&next, k, mover(&next)).is_none()
        && (replies.iter()).all(|&reply| engine_wins(&after(&next, reply), k, moves - 1))
}

fn engine_wins(grid: &Grid, k: usize, moves: u8) -> bool {
    winning_cell(grid, k, mover(grid)).is_some()
        || (!free_cells(grid).is_empty()
            && wins_out(grid, k, choose(grid, k, &nodes(1_000_000)).cell, moves))
}

/// Checks the claims of up to `longest` moves in seeded positions, and counts the wins and losses.
fn check_claims(shape: Shape, marks: usize, positions: usize, longest: u8) -> (usize, usize) {
    let (k, mut dice) = (shape.2, Dice::new(marks as u64));
    let (mut wins, mut losses) = (0, 0);
    for _ in 0..positions {
        let grid = random_position(shape, marks + dice.roll(2), false, &mut dice).unwrap();
        let choice = choose(&grid, k, &nodes(10_000));
        let name = format!("{} {k}: {choice:?}", show(&grid));
        match choice.reason {
            MoveReason::WinsIn(moves) | MoveReason::WinsWithin(moves) if moves <= longest => {
                assert!(wins_out(&grid, k, choice.cell, moves), "{name}");
                wins += 1;
            }
            MoveReason::LosesIn(moves) | MoveReason::LosesWithin(moves) if moves <= longest => {
                let loses = |cell| engine_wins(&after(&grid, cell), k, moves);
                assert!(free_cells(&grid).into_iter().all(loses), "{name}");
                losses += 1;
            }
            _ => {}
        }
    }
    (wins, losses)
}

#[test]
fn short_wins_are_real() {
    let (wins, _) = check_claims((9, 8, 5), 30, 12, 3);
    assert!(wins >= 3, "only {wins} wins were claimed");
}

#[test]
#[ignore = "slow: plays out every defence"]
fn longer_wins_and_losses_are_real() {
    let (mut wins, mut losses) = (0, 0);
    for (shape, marks) in [((9, 8, 5), 30), ((9, 9, 4), 10), ((4, 17, 4), 24), ((10, 10, 6), 56)] {
        let (more_wins, more_losses) = check_claims(shape, marks, 150, 6);
        (wins, losses) = (wins + more_wins, losses + more_losses);
    }
    println!("{wins} wins and {losses} losses played out");
    assert!(wins >= 200 && losses >= 20);
}

#[test]
fn a_fork_is_no_win_while_the_other_side_has_a_threat() {
    let grid =
        parse("OOOO...../........./........./...XXX.../........./........./........./X........");
    let choice = choose(&grid, 5, &nodes(10_000));
    assert_eq!((choice.cell, choice.reason), ((0, 4), MoveReason::Blocks));
}

#[test]
fn an_open_three_is_stopped() {
    let grid =
        parse("O......../........./........./...XXX.../........./........./........./........O");
    let choice = choose(&grid, 5, &nodes(20_000));
    assert!([(3, 2), (3, 6)].contains(&choice.cell), "{choice:?}");
}
