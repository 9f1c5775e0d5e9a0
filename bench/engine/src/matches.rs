//! Matches from balanced openings, each played with both colours.

use std::fmt;
use std::time::Duration;

use cpu_time::ThreadTime;

use crate::base;
use crate::boards::mover;
use crate::ch3::{Dice, Grid, computermove, judge_draw, winner};
use crate::ch4::champion;
use crate::engine::{self, Effort, Level, Limit};
use crate::opening::balanced_opening;

const LEVELS: [(&str, Level); 3] =
    [("easy", Level::EASY), ("medium", Level::MEDIUM), ("hard", Level::HARD)];

/// Rows, columns and k.
type Shape = (usize, usize, usize);

type Player<'a> = &'a mut dyn FnMut(&Grid) -> (usize, usize);

/// How a match went for the first player.
#[derive(Default)]
struct Tally {
    /// The games lost, drawn and won.
    games: [u32; 3],
    /// The share of the points from each opening.
    shares: Vec<f64>,
    /// For each player, its moves and their processor time.
    moves: [u32; 2],
    time: [Duration; 2],
}

/// Enough openings for `games` games. They are the same in every run.
fn openings(games: usize, (rows, cols, k): Shape) -> Vec<Grid> {
    let mut dice = Dice::new(1);
    (0..games.div_ceil(2)).map(|_| balanced_opening(rows, cols, k, &mut dice)).collect()
}

/// Plays each opening twice, with the colours exchanged.
fn play(openings: &[Grid], k: usize, players: [Player; 2]) -> Tally {
    let mut tally = Tally::default();
    for opening in openings {
        let mut half_points = 0;
        for mut turn in 0..2 {
            let mut grid = opening.clone();
            let result = loop {
                let start = ThreadTime::now();
                let cell = players[turn](&grid);
                tally.time[turn] += start.elapsed();
                tally.moves[turn] += 1;
                assert!(grid[cell].is_none(), "player {turn} chose a taken cell");
                grid[cell] = Some(mover(&grid));
                if winner(&grid, k).is_some() {
                    break [2, 0][turn];
                } else if judge_draw(&grid) {
                    break 1;
                }
                turn = 1 - turn;
            };
            tally.games[result] += 1;
            half_points += result;
        }
        tally.shares.push(half_points as f64 / 4.0);
    }
    tally
}

impl fmt::Display for Tally {
    /// The two games of an opening are not independent, so the interval counts openings.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.shares.len() as f64;
        let mean = self.shares.iter().sum::<f64>() / count;
        let squares: f64 = self.shares.iter().map(|share| (share - mean).powi(2)).sum();
        let margin = 1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt();
        let [share, low, high] =
            [mean, mean - margin, mean + margin].map(|x| 100.0 * x.clamp(0.0, 1.0));
        let [lost, drawn, won] = self.games;
        let [own, other] =
            [0, 1].map(|side| (self.time[side] / self.moves[side]).as_secs_f64() * 1e3);
        write!(f, "{won} won, {drawn} drawn, {lost} lost: {share:.1}% of the points ")?;
        write!(f, "(95% interval {low:.1} to {high:.1}); {own:.2} and {other:.2} ms a move")
    }
}

/// The working engine against the committed one, with `time` for each move.
pub fn against_base(games: usize, time: Duration, shape: Shape) {
    let new = Limit { effort: Effort::Time(time), keep_going: &|_| true };
    let old = base::Limit { effort: base::Effort::Time(time), keep_going: &|_| true };
    let k = shape.2;
    let mut new = |grid: &Grid| engine::choose(grid, k, &new, usize::MAX).cell;
    let mut old = |grid: &Grid| base::choose(grid, k, &old, usize::MAX).cell;
    println!("{}", play(&openings(games, shape), k, [&mut new, &mut old]));
}

/// Each level against the player below it, and against the champion of step 4.7.
pub fn levels(games: usize) {
    let openings = openings(games, (15, 15, 5));
    let limit =
        Limit { effort: Effort::repeatable(Duration::from_millis(100)), keep_going: &|_| true };
    let player = |name: &'static str, seed| {
        let (mut dice, limit) = (Dice::new(seed), &limit);
        let level = LEVELS.into_iter().find(|level| level.0 == name);
        move |grid: &Grid| match (level, name) {
            (Some((_, level)), _) => level.choose(grid, 5, &mut dice).cell,
            (None, "random") => computermove(grid, &mut dice).unwrap(),
            (None, "champion") => champion(grid, 5, mover(grid)).unwrap(),
            (None, _) => engine::choose(grid, 5, limit, usize::MAX).cell,
        }
    };
    let levels = LEVELS.map(|(name, _)| name);
    let ladder = [&["random"], &levels[..], &["engine"]].concat();
    let rungs = ladder.windows(2).map(|pair| (pair[1], pair[0]));
    for (first, second) in rungs.chain(levels.map(|level| (level, "champion"))) {
        let tally = play(&openings, 5, [&mut player(first, 1), &mut player(second, 2)]);
        println!("{first} against {second}: {tally}");
    }
}
