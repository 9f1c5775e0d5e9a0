//! Values, best moves and reasons on small boards, against the brute force.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use arraycade::ch3::{Dice, Grid, initi_board, judge_draw, winner};
use arraycade::engine::{Decision, GameValue, MoveReason, analyze, solve};

use crate::brute::{Brute, WIN, value_of};
use crate::support::*;

const SHAPES: [Shape; 12] = [
    (3, 4, 3),
    (4, 4, 3),
    (5, 3, 3),
    (3, 9, 4),
    (5, 4, 4),
    (5, 5, 4),
    (4, 7, 4),
    (6, 6, 4),
    (4, 10, 5),
    (6, 6, 5),
    (7, 7, 5),
    (8, 8, 5),
];

/// `each` wins, `each` draws and `each` losses. The solver sorts them, and the caller checks it.
fn balanced(shape: Shape, free: RangeInclusive<usize>, each: usize) -> Vec<(Grid, GameValue)> {
    let (rows, cols, k) = shape;
    let mut dice = Dice::new((rows * 400 + cols * 20 + k) as u64);
    let (mut wanted, mut found) = ([each; 3], Vec::new());
    for attempt in 0.. {
        let free = free.start() + dice.roll(free.end() - free.start() + 1);
        // Quiet positions are the harder test, but on some shapes few of them are lost.
        let sharp = attempt % 8 == 0 || attempt > 40 * each;
        let marks = (rows * cols).saturating_sub(free);
        let Some(grid) = random_position(shape, marks, sharp, &mut dice) else {
            continue;
        };
        let value = solve(&grid, k, &nodes(AMPLE)).value.unwrap();
        if wanted[value as usize] > 0 {
            wanted[value as usize] -= 1;
            found.push((grid, value));
        }
        if wanted == [0; 3] {
            break;
        }
        assert!(attempt < 10_000 * each, "{shape:?} lacks {wanted:?}");
    }
    found
}

/// Holds a reason to what it says, given the true scores of the move and of the best move.
fn check_reason(grid: &Grid, k: usize, choice: &Decision, score: i32, best: i32) {
    let blocks = completes(grid, k, choice.cell, mover(grid).other());
    let win_in = |moves: u8| WIN - i32::from(moves);
    let holds = match choice.reason {
        MoveReason::WinsAtOnce => score == win_in(1),
        MoveReason::Blocks => blocks && score == best,
        MoveReason::BlocksInVain => blocks && best == -win_in(1),
        MoveReason::WinsIn(moves) => score == win_in(moves) && score == best,
        MoveReason::WinsWithin(moves) => score >= win_in(moves),
        MoveReason::KeepsWin => score > 0,
        MoveReason::KeepsDraw => score == 0 && best == 0,
        MoveReason::Loses => best < 0,
        MoveReason::LosesIn(moves) => score == -win_in(moves) && score == best,
        MoveReason::LosesWithin(moves) => best <= -win_in(moves),
        MoveReason::OnlyMove => score == best || best < 0,
        MoveReason::LooksBest(_) | MoveReason::Unsearched => true,
    };
    assert!(holds, "{} {k}: {choice:?}, {score}, {best}", show(grid));
}

fn check_everything(grid: &Grid, k: usize, brute: &mut Brute) {
    let name = format!("{} {k}", show(grid));
    let scores = brute.scores(grid);
    let best = scores.iter().map(|&(_, score)| score).max().unwrap();
    let score_of = |cell| scores.iter().find(|scored| scored.0 == cell).unwrap().1;

    let value = Some(value_of(best));
    assert_eq!(solve(grid, k, &nodes(AMPLE)).value, value, "{name}");
    let analysis = analyze(grid, k, &nodes(AMPLE));
    let cells = scores.iter().map(|&((row, col), s)| (row * grid.cols() + col, Some(value_of(s))));
    assert_eq!(analysis.cells, cells.collect::<Vec<_>>(), "{name}");
    assert_eq!(analysis.value, value, "{name}");

    // The best score is the quickest win or the slowest loss.
    let choice = choose(grid, k, &nodes(AMPLE));
    assert_eq!(score_of(choice.cell), best, "{name}: {choice:?}");
    assert!(!matches!(choice.reason, MoveReason::LooksBest(_)), "{name}: {choice:?}");
    check_reason(grid, k, &choice, best, best);

    // A search that is cut short may say less, but nothing false.
    for budget in [10, 60, 400] {
        let choice = choose(grid, k, &nodes(budget));
        check_reason(grid, k, &choice, score_of(choice.cell), best);
        let partial = analyze(grid, k, &nodes(budget));
        assert!(partial.value.is_none() || partial.value == value, "{name}");
        for (part, whole) in partial.cells.iter().zip(&analysis.cells) {
            assert!(part.1.is_none() || part == whole, "{name}");
        }
    }
}

#[test]
fn every_position_of_3x3() {
    let mut brute = Brute::new(&initi_board(3, 3), 3);
    let (mut seen, mut waiting) = (HashSet::new(), vec![initi_board(3, 3)]);
    while let Some(grid) = waiting.pop() {
        if winner(&grid, 3).is_none() && !judge_draw(&grid) && seen.insert(show(&grid)) {
            check_everything(&grid, 3, &mut brute);
            let moves = brute.scores(&grid).into_iter();
            waiting.extend(moves.map(|(cell, _)| after(&grid, cell)));
        }
    }
    assert_eq!(seen.len(), 4520);
}

fn check_shapes(shapes: &[Shape], free: RangeInclusive<usize>, each: usize) {
    for &shape in shapes {
        for (grid, _) in balanced(shape, free.clone(), each) {
            check_everything(&grid, shape.2, &mut Brute::new(&grid, shape.2));
        }
    }
}

#[test]
fn a_few_positions_of_each_small_shape() {
    check_shapes(&SHAPES[..7], 5..=9, 4);
}

#[test]
#[ignore = "slow: brute force on 3,600 positions"]
fn thousands_of_positions() {
    check_shapes(&SHAPES, 6..=12, 100);
}

#[test]
#[ignore = "slow: brute force on 1,500 positions with up to 17 free cells"]
fn values_of_deeper_positions() {
    for &shape in &SHAPES[3..8] {
        for (grid, value) in balanced(shape, 13..=17, 100) {
            let truth = Brute::new(&grid, shape.2).value(&grid);
            assert_eq!(value, truth, "{} {}", show(&grid), shape.2);
        }
    }
}
