//! The levels, and the balanced openings that matches start from.

use arraycade::ch3::{Dice, Grid, computermove, initi_board, judge_draw};
use arraycade::ch4::champion;
use arraycade::engine::{Level, MoveReason};

use crate::opening::balanced_opening;
use crate::support::*;

const LEVELS: [Level; 3] = [Level::EASY, Level::MEDIUM, Level::HARD];

type Player = Box<dyn Fn(&Grid, &mut Dice) -> Cell>;

fn level(level: Level) -> Player {
    Box::new(move |grid, dice| level.choose(grid, 5, dice).cell)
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
    assert_eq!(wins([level(Level::EASY), random]), 20);
    for (index, pair) in LEVELS.windows(2).enumerate() {
        assert!(wins([level(pair[1]), level(pair[0])]) >= 13, "level {index}");
    }
}

#[test]
fn the_champion_beats_the_weakest_level() {
    let champion = Box::new(|grid: &Grid, _: &mut Dice| champion(grid, 5, mover(grid)).unwrap());
    assert!(wins([champion, level(LEVELS[0])]) >= 13);
}

#[test]
fn levels_repeat_and_never_miss_a_block() {
    let open = random_position((15, 15, 5), 6, false, &mut Dice::new(1)).unwrap();
    for (level, seed) in LEVELS.repeat(5).into_iter().zip(0..) {
        let choose = |grid: &Grid, k| level.choose(grid, k, &mut Dice::new(seed));
        assert_eq!(choose(&open, 5), choose(&open, 5));
        assert_eq!(choose(&parse("XX./.O./..."), 3).cell, (0, 2));
    }
}

#[test]
fn openings_of_15x15_stay_even_in_a_longer_search() {
    let lead = |seed| {
        let grid = balanced_opening(15, 15, 5, &mut Dice::new(seed));
        choose(&grid, 5, &nodes(50_000)).score.unwrap().abs()
    };
    let leads = [0, 1, 2, 3].map(lead);
    assert!(leads.iter().sum::<i32>() / 4 < 1000, "{leads:?}");
}

#[test]
fn openings_of_3x3_are_draws() {
    for seed in 0..20 {
        let choice = choose(&balanced_opening(3, 3, 3, &mut Dice::new(seed)), 3, &nodes(AMPLE));
        assert_eq!(choice.reason, MoveReason::KeepsDraw, "seed {seed}");
    }
}
