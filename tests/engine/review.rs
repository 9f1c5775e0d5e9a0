//! Reviews: against the brute force on small boards, and played out on large ones.

use arraycade::ch3::{Dice, Grid, computermove, initi_board, judge_draw, winner};
use arraycade::ch5::record;
use arraycade::engine::{self, Effort, GameValue, Level, Limit, Mistake, Review, Variation};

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

fn review(start: &Grid, k: usize, moves: &[Cell], limit: &Limit) -> Review {
    engine::review(&record(start.clone(), moves.to_vec()), k, limit)
}

/// A variation's value, and whether that is proved.
fn claim(variation: &Variation) -> (GameValue, bool) {
    (variation.rating.value(), variation.rating.proved)
}

fn played(start: &Grid, moves: &[Cell]) -> Grid {
    moves.iter().fold(start.clone(), |grid, &cell| after(&grid, cell))
}

/// How `line` ends for the side that starts it, if it reaches the end of the game.
fn result_of(grid: &Grid, k: usize, line: &[Cell]) -> Option<GameValue> {
    assert_eq!(winner(&played(grid, &line[..line.len() - 1]), k), None);
    let end = played(grid, line);
    match winner(&end, k) {
        Some(mark) => Some(if mark == mover(grid) { GameValue::Win } else { GameValue::Loss }),
        None => judge_draw(&end).then_some(GameValue::Draw),
    }
}

/// The true values of the position and of `cell` in it.
fn truth(brute: &mut Brute, grid: &Grid, cell: Cell) -> (GameValue, GameValue) {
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
        for Mistake { index, played, better } in &found.mistakes {
            let (grid, (was, is)) = (&grids[*index], values[*index]);
            assert_eq!([claim(better), claim(played)], [(was, true), (is, true)], "{name}");
            assert_eq!(truth(&mut brute, grid, better.moves[0]).1, was, "{name}");
            assert_eq!(played.moves[0], moves[*index]);
            assert_eq!(result_of(grid, k, &better.moves), Some(was), "{name}");
            assert_eq!(result_of(grid, k, &played.moves), Some(is), "{name}");
            seen += 1;
        }

        // A review that is cut short may prove less, but nothing false.
        for budget in [0, 100, 2000] {
            for Mistake { index, played, better } in
                review(&start, k, &moves, &nodes(budget)).mistakes
            {
                let (was, is) = values[index];
                assert!(!better.rating.proved || better.rating.value() == was, "{name}");
                assert!(!played.rating.proved || played.rating.value() == is, "{name}");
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
    let Mistake { index, played, better } = found.mistakes.last().unwrap();
    assert_eq!((*index, found.exact), (0, false));
    assert_eq!([claim(better), claim(played)], [(GameValue::Draw, false), (GameValue::Loss, true)]);
    assert!([(3, 2), (3, 6)].contains(&better.moves[0]));
    assert_eq!(result_of(&start, 5, &played.moves), Some(GameValue::Loss));
}

#[test]
fn proved_lines_on_a_large_board_end_as_they_claim() {
    let (start, mut dice, mut lines) = (initi_board(15, 15), Dice::new(1), 0);
    for _ in 0..3 {
        let moves = game(&start, 5, |grid| Level::EASY.choose(grid, 5, &mut dice).cell);
        let found = review(&start, 5, &moves, &nodes(200_000));
        // The turning point is a move of the loser.
        assert_eq!(found.mistakes.last().unwrap().index % 2, moves.len() % 2);
        for mistake in found.mistakes {
            let grid = played(&start, &moves[..mistake.index]);
            for variation in [mistake.better, mistake.played] {
                if let Some(value) = result_of(&grid, 5, &variation.moves) {
                    assert_eq!(claim(&variation), (value, true));
                    lines += 1;
                }
            }
        }
    }
    assert!(lines >= 6, "only {lines} lines were played out");
}

#[test]
fn a_review_can_be_empty_or_stopped() {
    let start = initi_board(3, 3);
    let moves = [(1, 1), (0, 1)];
    assert_eq!(review(&start, 3, &moves, &nodes(AMPLE)).mistakes.len(), 1);
    assert!(review(&start, 3, &[], &nodes(AMPLE)).mistakes.is_empty());
    let refusing = Limit { effort: Effort::Nodes(AMPLE), keep_going: &|_| false };
    assert!(!review(&start, 3, &moves, &refusing).exact);
}
