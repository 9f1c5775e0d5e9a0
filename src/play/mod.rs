//! Games and whoever plays them. Nothing here reads the keyboard or prints.
//!
//! The `referee` asks a `player` for its move. That comes from a built-in `strategy`, from a
//! learner's code in a child process, or from another program, which is called a `brain`.

pub mod arena;
pub mod audit;
pub mod brain;
pub mod error;
mod game;
mod load;
pub mod player;
mod position;
pub mod referee;
pub mod results;
pub mod serve;
pub mod sgf;
mod shape;
pub mod strategy;
pub mod training;

pub use game::Game;
pub use shape::Shape;
