//! Chapter 3: the tutorial's game, on a board of any size.
//!
//! The board is now a **grid**, and a cell is a pair `(row, col)` that counts
//! from 0. Only what a person types counts from 1. It takes **k** marks in a
//! row to win.

mod dice;
mod display;
mod game;
mod grid;
mod menu;
mod player;
mod random;
mod types;
pub(crate) mod winner;

pub use dice::Dice;
pub use display::{Ruled, display_board};
pub use game::{Random, game, judge_draw, play};
pub use grid::{Grid, initi_board};
pub use menu::menu;
pub use player::{Spot, claim, playermove};
pub use random::{computermove, free_cells};
pub use types::{Choice, MoveError, Opponent};
pub use winner::{DIRECTIONS, winner};
