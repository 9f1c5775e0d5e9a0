//! What a confined process may do.

use std::path::{Path, PathBuf};

pub struct Sandbox<'a> {
    /// Its working, home and temporary folder, and the only one that it may change.
    pub folder: &'a Path,
    /// What else it may read and run, beside the system's libraries.
    pub readable: Vec<PathBuf>,
    /// The compiler may start the linker. A learner's code may start nothing.
    pub is_compiler: bool,
    /// If not, the process still gets the private folder and a bare environment.
    pub is_enforced: bool,
}
