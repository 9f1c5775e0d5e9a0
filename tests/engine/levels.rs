//! The levels, and the balanced openings that matches start from.

use arraycade::ch3::{Dice, Grid, computermove, initi_board, judge_draw, winner};
use arraycade::ch4::champion;
use arraycade::engine::{Level, Opinion, Reason, Step, balanced_opening, choose};

use crate::support::*;

type Player = Box<dyn Fn(&Grid, &mut Dice) -> Cell>;

fn level(level: Level) -> Player {
    Box::new(move |grid, dice| level.choose(grid, 5, dice).unwrap().cell)
}

/// The games out of 20 that the first player wins on 15x15, with the sides alternating.
fn wins(players: [Player; 2]) -> usize {
    let won = |&game: &usize| {
        let (mut grid, mut dice) = (initi_board(15, 15), Dice::new(game as u64));
        let mut turn = game % 2;
        while !judge_draw(&grid) {
            let cell = players[turn](&grid, &mut dice);
            if completes(&grid, 5, cell, mover(&grid)) {
                return turn == 0;
            }
            (grid, turn) = (after(&grid, cell), 1 - turn);
        }
        false
    };
    (0..20).filter(won).count()
}

#[test]
fn each_level_beats_the_one_below() {
    let random = Box::new(|grid: &Grid, dice: &mut Dice| computermove(grid, dice).unwrap());
    assert_eq!(wins([level(Level::Easy), random]), 20);
    for pair in Level::ALL.windows(2) {
        assert!(wins([level(pair[1]), level(pair[0])]) >= 13, "{pair:?}");
    }
}

#[test]
fn the_champion_beats_the_weakest_level() {
    let champion = Box::new(|grid: &Grid, _: &mut Dice| champion(grid, 5, mover(grid)).unwrap());
    assert!(wins([champion, level(Level::ALL[0])]) >= 13);
}

#[test]
fn levels_repeat_and_never_miss_a_block() {
    assert_eq!(Level::ALL.map(Level::name), ["easy", "medium", "hard"]);
    let open = random_position((15, 15, 5), 6, false, &mut Dice::new(1)).unwrap();
    for (level, seed) in Level::ALL.repeat(5).into_iter().zip(0..) {
        let choose = |grid: &Grid, k| level.choose(grid, k, &mut Dice::new(seed));
        assert_eq!(choose(&open, 5), choose(&open, 5));
        assert_eq!(choose(&parse("XX./.O./..."), 3).unwrap().cell, (0, 2));
        assert_eq!(choose(&parse("XOX/XOO/OXX"), 3), None);
    }
}

fn opened((rows, cols, k): Shape, seed: u64) -> Grid {
    let moves = balanced_opening(rows, cols, k, &mut Dice::new(seed));
    assert!((1..=4).contains(&moves.len()));
    moves.into_iter().fold(initi_board(rows, cols), |grid, cell| after(&grid, cell))
}

#[test]
fn openings_are_legal_and_repeat_on_any_shape() {
    for shape in [(3, 3, 3), (3, 20, 4), (20, 20, 3), (20, 20, 20), (15, 15, 5)] {
        let grid = opened(shape, 1);
        assert_eq!((winner(&grid, shape.2), &grid), (None, &opened(shape, 1)));
    }
    assert_ne!(opened((15, 15, 5), 1), opened((15, 15, 5), 2));
}

#[test]
fn openings_of_15x15_stay_even_in_a_longer_search() {
    for seed in 0..4 {
        let steps = choose(&opened((15, 15, 5), seed), 5, &nodes(50_000)).unwrap().steps;
        let best = steps.iter().find(|step| matches!(step, Step::Candidate(..)));
        assert!(matches!(best, Some(Step::Candidate(_, Opinion::Score(-1000..1000)))), "{best:?}");
    }
}

#[test]
fn openings_of_3x3_are_draws() {
    for seed in 0..20 {
        let choice = choose(&opened((3, 3, 3), seed), 3, &nodes(AMPLE)).unwrap();
        assert_eq!(choice.reason, Reason::KeepsDraw, "seed {seed}");
    }
}
