//! Games and whoever plays them. Nothing here reads input or prints.

pub mod arena;
pub mod audit;
mod game;
pub mod player;
mod position;
mod rules;
pub mod running;
pub mod sgf;
mod shape;
pub mod strategy;
pub mod training;

pub use game::Game;
pub use shape::{Cell, Shape};
