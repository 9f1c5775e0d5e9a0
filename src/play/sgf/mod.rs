//! Saved games, in the Smart Game Format (FF\[4\]). Chapter 5 does the cutting and the placing.
//!
//! Loading goes from bytes to text (`decode`), to the properties of the first game's main line
//! (`syntax`), to a game (`read`).

mod decode;
mod fault;
mod read;
mod syntax;
mod write;

pub use fault::{Cause, DEEPEST, Fault, LARGEST_FILE};
pub use read::{Loaded, load, read};
pub use write::{write, write_with};
