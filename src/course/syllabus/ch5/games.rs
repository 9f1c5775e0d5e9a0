//! The games that the checks of steps 5.1, 5.2 and 5.4 share.

use crate::ch5::Cell;
use crate::course::syllabus::prelude::*;

pub const MOVES: Param = Param::Words("moves", "any");

/// Starts with either side to move, and moves from them. They may go on after a win.
pub fn games() -> Vec<(String, Vec<Cell>)> {
    let mut dice = Dice::new(5);
    let mut any_moves = |start: &Grid, most: usize| {
        let mut free = ch3::free_cells(start);
        Vec::from_iter((0..most.min(free.len())).map(|_| free.remove(dice.roll(free.len()))))
    };
    let mut starts = Vec::new();
    for (rows, cols) in grid_sizes(3, 5) {
        let empty = ch3::initi_board(rows, cols);
        for marks in [0, 1, 4, 7] {
            starts.push(ch5::record(empty.clone(), any_moves(&empty, marks)).grid);
        }
    }
    let mut games = Vec::new();
    for length in [0, 1, 2, 3, 4, 5, 7, 9, 16, 25] {
        for start in &starts {
            games.push((grid_text(start), any_moves(start, length)));
        }
    }
    games.push(("XXX/OO./...".to_string(), vec![(2, 0)]));
    let largest = ch3::initi_board(20, 20);
    games.push((grid_text(&largest), ch3::free_cells(&largest)));
    games
}

/// `MOVES`.
pub fn typed(moves: &[Cell]) -> String {
    let words = listed(moves.iter().map(|(row, col)| format!("{row},{col}")));
    if words.is_empty() { "none".to_string() } else { words.join(" ") }
}

/// `GRID MOVES`: the games of at least `fewest` moves.
pub fn games_from(fewest: usize) -> Vec<String> {
    let games = games().into_iter().filter(|(_, moves)| moves.len() >= fewest);
    listed(games.map(|(start, moves)| format!("{start} {}", typed(&moves))))
}

/// Whether the learner's record is right, apart perhaps from these fields.
pub fn is_right_but_for(case: &Case, fields: &[&str]) -> bool {
    let Value::Record(expected) = case.expected() else { return case.right() };
    let mut others = expected.fields.iter().filter(|(name, _)| !fields.contains(&name.as_str()));
    case.yours().is(&expected.name) && others.all(|(name, value)| case.yours()[name] == *value)
}
