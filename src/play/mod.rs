//! Games and whoever plays them. Nothing here reads the keyboard or prints.
//!
//! A `player` is a name. A `seat` is that player once it is found, and a `table` asks it for moves:
//! from a `strategy`, from code that is `running`, or from another program, a `brain`.

pub mod arena;
pub mod audit;
pub mod brain;
pub mod error;
mod game;
pub mod player;
mod position;
pub mod results;
mod rules;
pub mod running;
pub mod seat;
pub mod serve;
pub mod sgf;
mod shape;
pub mod strategy;
pub mod table;
pub mod training;

pub use game::Game;
pub use shape::{Cell, Shape};
