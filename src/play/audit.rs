//! Every 3×3 game that can be played against one strategy.

use std::collections::HashMap;

use crate::ch1::{self, Board, Mark, Outcome};
use crate::ch4::{Position, memo};

/// The strategy's results with one mark.
#[derive(Default)]
pub struct Audit {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    /// The cells of a shortest lost game.
    pub shortest_loss: Option<Vec<usize>>,
}

/// Plays `choose` as `mark` against every sequence of replies.
pub fn audit<E>(
    mark: Mark,
    mut choose: impl FnMut(&Board) -> Result<usize, E>,
) -> Result<Audit, E> {
    let mut audit = Audit::default();
    let mut chosen = HashMap::new();
    // Breadth first, so that the first loss is a shortest one.
    let mut open = std::collections::VecDeque::from([(ch1::init(), Vec::new())]);
    while let Some((board, game)) = open.pop_front() {
        match ch1::outcome(&board) {
            Outcome::Draw => audit.drawn += 1,
            Outcome::Won(winner) if winner == mark => audit.won += 1,
            Outcome::Won(_) => {
                audit.lost += 1;
                audit.shortest_loss.get_or_insert(game);
            }
            Outcome::Ongoing => {
                let moves = match chosen.get(&board) {
                    _ if ch1::turn(&board) != mark => board.moves(),
                    Some(&cell) => vec![cell],
                    None => vec![*chosen.entry(board).or_insert(choose(&board)?)],
                };
                open.extend(
                    moves
                        .into_iter()
                        .map(|cell| (board.after(cell), [&game[..], &[cell]].concat())),
                );
            }
        }
    }
    Ok(audit)
}

/// The move that turned a game which could be saved into a lost one.
pub struct Blunder {
    /// Counted from 1.
    pub number: usize,
    pub before: Board,
    pub played: usize,
    pub safe: Vec<usize>,
}

/// The last such move that `mark` made in `game`.
pub fn blunder(game: &[usize], mark: Mark) -> Option<Blunder> {
    let mut table = HashMap::new();
    let mut before = ch1::init();
    let mut found = None;
    for (index, &played) in game.iter().enumerate() {
        let mut safe = before.moves();
        safe.retain(|&cell| memo(&before.after(cell), &mut table) <= 0);
        if ch1::turn(&before) == mark && !safe.is_empty() && !safe.contains(&played) {
            found = Some(Blunder { number: index + 1, before, played, safe });
        }
        before = before.after(played);
    }
    found
}
