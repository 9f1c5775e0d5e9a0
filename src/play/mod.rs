//! Games and the computers that play them. Nothing here reads input or prints.

pub mod audit;
mod game;
mod position;
mod rules;
pub mod strategy;

pub use game::{Game, Shape};

/// A row and a column, from 0.
pub type Cell = (usize, usize);
