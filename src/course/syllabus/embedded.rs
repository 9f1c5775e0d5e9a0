//! Files of this package, carried inside the program as text. `build.rs` lists them.
//!
//! The judge compiles the chapters from them, and `init` writes them into a course folder. The
//! learner's files are never embedded: each edit would rebuild the program.

/// Each file's path and text, sorted by path.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// A name for this build, which changes with any file in `src/`.
pub const BUILD: &str = env!("ARRAYCADE_BUILD");

/// The text of one file. It is empty if there is no such file.
pub fn file(path: &str) -> &'static str {
    FILES.binary_search_by_key(&path, |file| file.0).map_or("", |index| FILES[index].1)
}
