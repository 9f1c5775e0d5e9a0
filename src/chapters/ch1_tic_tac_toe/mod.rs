//! Chapter 1: tic-tac-toe in a flat array.
//!
//! A **board** has nine **cells**, numbered 1 to 9 as the players type them.
//! Cell `n` is stored at **index** `n - 1`. A cell is free or holds a **mark**,
//! and three cells in a row are a **line**.

pub(crate) mod autosele;
mod duel;
mod init;
mod list;
mod outcome;
mod place;
mod types;
mod versus;
pub(crate) mod win;

pub use autosele::{autosele, winning_cell};
pub use duel::{announce, ask_move, duel};
pub use init::{init, row_col};
pub use list::list;
pub use outcome::{outcome, turn};
pub use place::place;
pub use types::{Board, Mark, Outcome, PlaceError};
pub use versus::versus;
pub use win::{LINES, win};
