//! Every 3×3 game that can be played against one strategy.

use std::collections::{HashMap, VecDeque};

use super::error::PlayError;
use crate::boards::board_text;
use crate::ch1::{self, Board, Mark, Outcome};
use crate::ch4::{Position, memo};
use crate::ch6::Score;
use crate::message::{Message, keys, list};

/// Plays `choose` as `mark` against every sequence of replies. Returns its score, and the cells of
/// a shortest game that it lost.
pub fn audit(
    mark: Mark,
    choose: &mut dyn FnMut(&Board) -> Result<usize, PlayError>,
) -> Result<(Score, Option<Vec<usize>>), PlayError> {
    let mut score = Score::new();
    let mut shortest_loss = None;
    let mut chosen = HashMap::new();
    // Breadth first, so that the first loss is a shortest one.
    let mut open = VecDeque::from([(ch1::init(), Vec::new())]);
    while let Some((board, game)) = open.pop_front() {
        let outcome = ch1::outcome(&board);
        score.add(outcome, mark);
        if outcome == Outcome::Won(mark.other()) {
            shortest_loss.get_or_insert(game);
        } else if outcome == Outcome::Ongoing {
            let moves = match chosen.get(&board) {
                _ if ch1::turn(&board) != mark => board.moves(),
                Some(&cell) => vec![cell],
                None => vec![*chosen.entry(board).or_insert(choose(&board)?)],
            };
            for cell in moves {
                open.push_back((board.after(cell), [&game[..], &[cell]].concat()));
            }
        }
    }
    Ok((score, shortest_loss))
}

/// Describes the last move of `mark` that turned a game which could be saved into a lost one.
pub fn blunder(game: &[usize], mark: Mark) -> Option<Message> {
    let mut table = HashMap::new();
    let mut board = ch1::init();
    let mut found = None;
    for (&played, number) in game.iter().zip(1..) {
        let mut safe = board.moves();
        safe.retain(|&cell| memo(&board.after(cell), &mut table) <= 0);
        if ch1::turn(&board) == mark && !safe.is_empty() && !safe.contains(&played) {
            let safe = list(safe, keys::list_or);
            found = Some(message!(audit_blunder {
                number,
                mark,
                played,
                safe,
                position: board_text(&board)
            }));
        }
        board = board.after(played);
    }
    found
}
