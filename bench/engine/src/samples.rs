//! Positions from self-play on 15x15, with what the search and the rest of the game made of them.

use crate::boards::mover;
use crate::ch1::Mark;
use crate::ch3::{DIRECTIONS, Dice, Grid, free_cells, initi_board, winner};
use crate::engine::{self, Decision, Effort, Limit, MoveReason};
use crate::shape::LineShape;

const SIDE: usize = 15;
const K: usize = 5;

/// A game is stopped after this many moves, as the rest would teach little.
const LONGEST: usize = 80;

/// How much of a position's target comes from the next position, and not from its own score.
const HINDSIGHT: f64 = 0.6;

/// One position in which the engine searched.
pub struct Sample {
    /// For each free cell, the sorted shapes of the side to move, and those of the other side.
    pub cells: Vec<[[LineShape; 4]; 2]>,
    /// Which of them the engine chose.
    pub chosen: usize,
    /// The share of the points that the side to move can expect.
    pub target: f64,
}

/// The samples of one game, which starts with a few random moves.
pub fn of_game(nodes: u64, dice: &mut Dice) -> Vec<Sample> {
    let limit = Limit { effort: Effort::Nodes(nodes), keep_going: &|_| true };
    let mut grid = initi_board(SIDE, SIDE);
    let (top, left) = (dice.roll(SIDE - 6), dice.roll(SIDE - 6));
    for _ in 0..2 + dice.roll(6) {
        let cell = (top + dice.roll(7), left + dice.roll(7));
        grid[cell] = grid[cell].or(Some(mover(&grid)));
    }
    let mut game = Vec::new();
    while winner(&grid, K).is_none() && game.len() < LONGEST {
        let choice = engine::choose(&grid, K, &limit, usize::MAX);
        let before = grid.clone();
        grid[choice.cell] = Some(mover(&grid));
        game.push((before, choice));
    }
    let (mut samples, mut target) = (Vec::new(), 0.5);
    for (grid, choice) in game.iter().rev() {
        target = 1.0 - target;
        if let Some(share) = expected_share(choice) {
            let proved = !matches!(choice.reason, MoveReason::LooksBest(_));
            target = if proved { share } else { HINDSIGHT * target + (1.0 - HINDSIGHT) * share };
        }
        // The search never needs an opinion on a position that is over in a few moves.
        if let MoveReason::LooksBest(_)
        | MoveReason::OnlyMove
        | MoveReason::WinsWithin(3..)
        | MoveReason::LosesWithin(4..) = choice.reason
        {
            let (free, own) = (free_cells(grid), mover(grid));
            let both = |&cell| [own, own.other()].map(|mark| shapes(grid, cell, mark));
            let chosen = free.iter().position(|&cell| cell == choice.cell).unwrap();
            samples.push(Sample { cells: free.iter().map(both).collect(), chosen, target });
        }
    }
    samples
}

fn expected_share(choice: &Decision) -> Option<f64> {
    match choice.reason {
        MoveReason::WinsAtOnce | MoveReason::WinsWithin(_) => Some(1.0),
        MoveReason::BlocksInVain | MoveReason::LosesWithin(_) => Some(0.0),
        _ => choice.score.map(|score| 1.0 / (1.0 + (-f64::from(score) / 1000.0).exp())),
    }
}

fn shapes(grid: &Grid, (row, col): (usize, usize), mark: Mark) -> [LineShape; 4] {
    let mut shapes = DIRECTIONS.map(|(down, right)| {
        let mut window = [0; 2];
        for bit in 0..2 * K - 1 {
            let steps = bit as isize - (K as isize - 1);
            let cell =
                (row.wrapping_add_signed(steps * down), col.wrapping_add_signed(steps * right));
            let outside = cell.0 >= SIDE || cell.1 >= SIDE;
            for (bits, side) in window.iter_mut().zip([mark, mark.other()]) {
                *bits |= u64::from(outside || grid[cell] == Some(side)) << bit;
            }
        }
        LineShape::of(window, K)
    });
    shapes.sort_unstable();
    shapes
}
