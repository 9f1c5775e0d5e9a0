//! Chapter 5: who owns the game?
//!
//! A **record** is a starting position and the moves that were played from it.
//! A saved game is text in the Smart Game Format, **SGF**, and its smallest
//! parts are **tokens**. Another way that a game could have gone is a
//! **variation**.

mod errors;
mod generic;
mod matchboxes;
mod menace;
mod playable;
mod record;
mod replay;
mod tokens;
mod types;
mod undo;
mod variations;

pub use errors::{LoadError, empty_grid, parse_size, put, read_all};
pub use generic::{Adviser, Nim, adviser, best_move, value};
pub use matchboxes::Matchboxes;
pub use menace::{Menace, practise};
pub use playable::{Playable, Take};
pub use record::{GameRecord, mover, record, with_move};
pub use replay::{Replay, first_win, replay};
pub use tokens::{Token, player, property, split_value, tokens};
pub use types::{Cell, Node, TokenKind, Tree};
pub use undo::History;
pub use variations::{count_nodes, games, insert};
