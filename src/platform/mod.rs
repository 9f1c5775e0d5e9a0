//! All that differs between Linux, macOS and Windows.

pub mod files;
pub mod folders;
pub mod names;
pub mod process;
pub mod sandbox;
pub mod signals;
pub mod terminal;
