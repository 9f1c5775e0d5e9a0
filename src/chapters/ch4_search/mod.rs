//! Chapter 4: a computer that thinks.
//!
//! A **position** is a board on the way through a game. Its **value** is its
//! final **score** when both sides play their best, and is always seen from the
//! side to move: above 0 is a win.

mod alphabeta;
mod bitboard;
pub(crate) mod champion;
pub(crate) mod forks;
mod memo;
mod minimax;
mod tree;
mod types;

pub use alphabeta::{alphabeta, search};
pub use bitboard::{bits, has_line, winning_bits};
pub use champion::champion;
pub use forks::{forks, threats, unbeatable};
pub use memo::{canonical, memo};
pub use minimax::{minimax, value};
pub use tree::tree;
pub use types::{INFINITY, Position, Tally};
