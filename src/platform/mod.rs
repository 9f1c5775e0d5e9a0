//! All that differs between Linux, macOS and Windows.

pub mod files;
pub mod keys;
pub mod process;
