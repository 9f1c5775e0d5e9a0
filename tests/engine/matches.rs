//! A match on 15x15, five in a row.

use arraycade::ch1::Mark;
use arraycade::ch3::{DIRECTIONS, Dice, Grid, free_cells};

use crate::opening::balanced_opening;
use crate::support::*;

const K: usize = 5;

/// Far fewer nodes than a second's worth, to keep the matches short.
const NODES_A_MOVE: u64 = 5000;

/// Wins, blocks, or else takes the cell with the best line count. Luck breaks ties.
fn line_counter(grid: &Grid, dice: &mut Dice) -> Cell {
    let own = mover(grid);
    let forced = winning_cell(grid, K, own).or_else(|| winning_cell(grid, K, own.other()));
    let rank = |&cell: &Cell| (line_count(grid, cell, own), dice.roll(1000));
    forced.unwrap_or_else(|| free_cells(grid).into_iter().max_by_key(rank).unwrap())
}

/// The sum over the live lines through `cell`, each weighted steeply by the marks on it.
fn line_count(grid: &Grid, cell: Cell, own: Mark) -> u32 {
    const ATTACK: [u32; K] = [7, 35, 800, 15_000, 800_000];
    const DEFENCE: [u32; K] = [7, 15, 400, 1_800, 100_000];
    let mut sum = 0;
    for way in DIRECTIONS {
        for first in 1 - K as isize..=0 {
            let line = (first..first + K as isize).filter_map(|n| step(grid, cell, way, n));
            let count = |held| line.clone().filter(|&cell| grid[cell] == held).count();
            sum += match (count(Some(own)), count(Some(own.other())), count(None)) {
                (mine, 0, free) if mine + free == K => ATTACK[mine],
                (0, theirs, free) if theirs + free == K => DEFENCE[theirs],
                _ => 0,
            };
        }
    }
    sum
}

/// The winner of one game. Two seeds in a row share a balanced opening.
fn game(seed: u64, engine: Mark) -> Option<Mark> {
    let mut dice = Dice::new(seed / 2);
    let mut grid = balanced_opening(15, 15, K, &mut dice);
    for _ in free_cells(&grid) {
        let mark = mover(&grid);
        let cell = if mark == engine {
            choose(&grid, K, &nodes(NODES_A_MOVE)).cell
        } else {
            line_counter(&grid, &mut dice)
        };
        if completes(&grid, K, cell, mark) {
            return Some(mark);
        }
        grid = after(&grid, cell);
    }
    None
}

#[test]
#[ignore = "slow: 100 games"]
fn beats_the_line_counter() {
    let (mut won, mut lost) = (0, 0);
    for seed in 0..100 {
        let engine = [Mark::X, Mark::O][seed as usize % 2];
        let winner = game(seed, engine);
        won += usize::from(winner == Some(engine));
        lost += usize::from(winner == Some(engine.other()));
    }
    println!("engine: {won} won, {} drawn, {lost} lost", 100 - won - lost);
    assert!(won >= 97);
}
