//! One check for each step, under the step's name.
//!
//! In each file, `exercise` is the model answer. In the child process, the same name is the
//! learner's file.

mod advice;
pub mod alphabeta;
pub mod autosele;
pub mod bitboard;
mod cases;
pub mod champion;
pub mod display;
pub mod duel;
pub mod fill;
pub mod forks;
pub mod formula;
pub mod game;
pub mod grid;
pub mod init;
pub mod list;
pub mod memo;
pub mod menu;
pub mod minimax;
pub mod outcome;
pub mod place;
pub mod player;
pub mod print;
pub mod random;
pub mod rectangle;
pub mod tree;
pub mod turn;
pub mod versus;
pub mod walls;
pub mod win;
pub mod winner;

mod prelude {
    pub use super::advice::*;
    pub use super::cases::*;
    pub use crate::course::case::Case;
    pub(in crate::course) use crate::course::check::probe;
    pub use crate::course::check::{Part, chosen_cell};
    pub use crate::probe::prelude::*;
}
