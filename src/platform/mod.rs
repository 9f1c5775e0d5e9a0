//! All that differs between Linux, macOS and Windows.

pub mod files;
pub mod process;
pub mod terminal;
