//! Chapter 2: the number spiral.
//!
//! A **walker** goes round a **matrix** and leaves 1, 2, 3 and so on behind it.
//! A **frame** is a matrix with **walls** round it. Rows and columns count from
//! 0.

pub(crate) mod fill;
mod formula;
mod print;
mod rectangle;
mod turn;
mod types;
mod walls;

pub use fill::fill;
pub use formula::formula;
pub use print::{column_width, print};
pub use rectangle::rectangle;
pub use turn::Direction;
pub use types::{Matrix, Spiral, WALL};
pub use walls::walls;
