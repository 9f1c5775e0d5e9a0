//! Chapter 0: first steps.
//!
//! Each step is a few lines, with one idea. Steps 0.1 to 0.5 and 0.22 are whole
//! programs, so they have nothing to export.

// A `main` runs only when its file is built as a program.
#![allow(dead_code)]

mod arrays;
mod closures;
mod compiler;
mod conditions;
mod enums;
mod functions;
mod hello;
mod imports;
mod input;
mod mutable;
mod numbers;
mod options;
mod patterns;
mod question;
mod ranges;
mod references;
mod repeat;
mod results;
mod strings;
mod tracing;
mod tuples;
mod variables;

pub use arrays::one_mark;
pub use closures::has_top_row;
pub use conditions::border_cells;
pub use enums::{Ending, points};
pub use functions::cell_number;
pub use imports::mark_of_move;
pub use options::swap_mark;
pub use patterns::lines_through;
pub use question::same_row;
pub use ranges::spiral_sum;
pub use references::put_x;
pub use repeat::side_for;
pub use results::index_of;
pub use strings::divider;
pub use tracing::digits;
pub use tuples::opposite;
