//! Saved games, in the Smart Game Format (FF\[4\]). Chapter 5 does the cutting and the placing.
//!
//! Loading goes from bytes to text (`decode`), to the properties of the first game's main line
//! (`syntax`), to a game (`read`).

mod decode;
mod fault;
mod read;
mod syntax;
mod write;

pub use fault::{Cause, Fault, MAX_DEPTH, MAX_FILE_SIZE};
pub use read::{Loaded, load, read};
pub use write::{write, write_with};
