//! Reviews: against the brute force on small boards, and played out on large ones.

use arraycade::ch1::Mark;
use arraycade::ch3::{Dice, Grid, computermove, initi_board, judge_draw, winner};
use arraycade::engine::{Effort, Level, Limit, Value, Verdict, review};

use crate::brute::{Brute, value_of};
use crate::support::*;

/// A whole game from `start`, with moves from `player`.
fn game(start: &Grid, k: usize, mut player: impl FnMut(&Grid) -> Cell) -> Vec<Cell> {
    let (mut grid, mut moves) = (start.clone(), Vec::new());
    while winner(&grid, k).is_none() && !judge_draw(&grid) {
        moves.push(player(&grid));
        grid = after(&grid, moves[moves.len() - 1]);
    }
    moves
}

fn played(start: &Grid, moves: &[Cell]) -> Grid {
    moves.iter().fold(start.clone(), |grid, &cell| after(&grid, cell))
}

/// How `line` ends for the side that starts it, if it reaches the end of the game.
fn result_of(grid: &Grid, k: usize, line: &[Cell]) -> Option<Value> {
    assert_eq!(winner(&played(grid, &line[..line.len() - 1]), k), None);
    let end = played(grid, line);
    match winner(&end, k) {
        Some(mark) => Some(if mark == mover(grid) { Value::Win } else { Value::Loss }),
        None => judge_draw(&end).then_some(Value::Draw),
    }
}

/// The true values of the position and of `cell` in it.
fn truth(brute: &mut Brute, grid: &Grid, cell: Cell) -> (Value, Value) {
    let scores = brute.scores(grid);
    let best = scores.iter().map(|&(_, score)| score).max().unwrap();
    (value_of(best), value_of(scores.iter().find(|scored| scored.0 == cell).unwrap().1))
}

#[test]
fn small_boards_are_reviewed_exactly() {
    let (mut dice, mut seen) = (Dice::new(3), 0);
    let starts = [((3, 3, 3), 0), ((3, 4, 3), 2), ((5, 5, 4), 15), ((4, 7, 4), 18)];
    for (shape, marks) in starts.repeat(15) {
        let Some(start) = random_position(shape, marks, false, &mut dice) else { continue };
        let (k, mut brute) = (shape.2, Brute::new(&start, shape.2));
        let moves = game(&start, k, |grid| computermove(grid, &mut dice).unwrap());
        let name = format!("{} {k} {moves:?}", show(&start));
        let grids: Vec<Grid> = (0..moves.len()).map(|n| played(&start, &moves[..n])).collect();
        let values: Vec<_> =
            grids.iter().zip(&moves).map(|(grid, &cell)| truth(&mut brute, grid, cell)).collect();

        let found = review(&start, k, &moves, &nodes(AMPLE));
        let expected: Vec<_> = (0..moves.len()).filter(|&n| values[n].0 > values[n].1).collect();
        assert!(found.exact, "{name}");
        assert_eq!(found.mistakes.iter().map(|m| m.index).collect::<Vec<_>>(), expected, "{name}");
        assert_eq!(found.turning_point().map(|m| m.index), expected.last().copied());
        for mistake in &found.mistakes {
            let (grid, (was, is)) = (&grids[mistake.index], values[mistake.index]);
            assert!(mistake.is_proved() && mistake.mark == mover(grid), "{name}");
            assert_eq!((mistake.before.value, mistake.after.value), (was, is), "{name}");
            assert_eq!(truth(&mut brute, grid, mistake.better).1, was, "{name}");
            assert_eq!((mistake.line[0], mistake.refutation[0]), (mistake.better, mistake.played));
            assert_eq!(result_of(grid, k, &mistake.line), Some(was), "{name}");
            assert_eq!(result_of(grid, k, &mistake.refutation), Some(is), "{name}");
            seen += 1;
        }

        // A review that is cut short may prove less, but nothing false.
        for budget in [0, 100, 2000] {
            for mistake in review(&start, k, &moves, &nodes(budget)).mistakes {
                let (was, is) = values[mistake.index];
                assert!(!mistake.before.proved || mistake.before.value == was, "{name}");
                assert!(!mistake.after.proved || mistake.after.value == is, "{name}");
            }
        }
    }
    assert!(seen >= 60, "only {seen} mistakes were checked");
}

#[test]
fn an_ignored_open_three_is_the_turning_point() {
    let start =
        parse("........./........./..O....../...XXX.../...O...../........./........./.........");
    let moves = [(7, 0), (3, 2), (3, 1), (3, 6)];
    let found = review(&start, 5, &moves, &nodes(100_000));
    let mistake = found.turning_point().unwrap();
    assert_eq!((mistake.index, mistake.mark, found.exact), (0, Mark::O, false));
    assert_eq!(mistake.before, Verdict { value: Value::Draw, proved: false });
    assert_eq!(mistake.after, Verdict { value: Value::Loss, proved: true });
    assert!([(3, 2), (3, 6)].contains(&mistake.better) && !mistake.is_proved());
    assert_eq!(result_of(&start, 5, &mistake.refutation), Some(Value::Loss));
}

#[test]
fn proved_lines_on_a_large_board_end_as_they_claim() {
    let (start, mut dice, mut lines) = (initi_board(15, 15), Dice::new(1), 0);
    for _ in 0..3 {
        let moves = game(&start, 5, |grid| Level::Easy.choose(grid, 5, &mut dice).unwrap().cell);
        let found = review(&start, 5, &moves, &nodes(200_000));
        let loser = mover(&played(&start, &moves));
        assert_eq!(found.turning_point().map(|mistake| mistake.mark), Some(loser));
        assert!(found.nodes <= 200_000);
        for mistake in found.mistakes {
            let grid = played(&start, &moves[..mistake.index]);
            for (verdict, line) in
                [(mistake.before, mistake.line), (mistake.after, mistake.refutation)]
            {
                if let Some(value) = result_of(&grid, 5, &line) {
                    assert_eq!(verdict, Verdict { value, proved: true });
                    lines += 1;
                }
            }
        }
    }
    assert!(lines >= 6, "only {lines} lines were played out");
}

#[test]
fn a_review_ends_at_an_illegal_move_and_can_be_stopped() {
    let (start, legal) = (initi_board(3, 3), [(1, 1), (0, 1)]);
    let whole = review(&start, 3, &legal, &nodes(AMPLE));
    assert_eq!(whole.mistakes.len(), 1);
    for illegal in [(1, 1), (3, 0)] {
        assert_eq!(review(&start, 3, &[legal[0], legal[1], illegal, (0, 0)], &nodes(AMPLE)), whole);
    }
    assert_eq!(review(&start, 3, &[], &nodes(AMPLE)).turning_point(), None);
    let refusing = Limit { effort: Effort::Nodes(AMPLE), keep_going: &|_| false };
    let stopped = review(&start, 3, &legal, &refusing);
    assert_eq!((stopped.nodes, stopped.exact), (0, false));
}
