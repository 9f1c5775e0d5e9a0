//! Learn Rust on tic-tac-toe, number spirals and game search.

// A chapter module and its exercise start with the same `use arraycade::...` lines.
extern crate self as arraycade;

mod chapters;
#[doc(hidden)]
pub mod engine;

pub use chapters::{ch1_tic_tac_toe as ch1, ch2_spiral as ch2};
pub use chapters::{ch3_any_board as ch3, ch4_search as ch4};
