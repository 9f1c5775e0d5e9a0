//! Saved games, in the Smart Game Format (FF\[4\]). Chapter 5 finds the tokens and the cells.
//!
//! Loading goes from a file to the properties of its first game's main line (`syntax`), and from
//! those to a game (`read`).

mod read;
mod syntax;
mod write;

pub use read::{Loaded, MAX_FILE_SIZE, load, read};
pub use syntax::{MAX_DEPTH, SgfError};
pub use write::write;
