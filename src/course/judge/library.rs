//! The library that an exercise is linked with: the chapters, and what probes need.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use super::cache::{Cache, CacheKind};
use super::error::JudgeError;
use super::rustc::{Rustc, Tool};
use super::tripwire::instrumented;
use crate::course::syllabus::{STEPS, embedded};
use crate::platform::files::{Scratch, write_new};
use crate::platform::process::{Cancel, lock};

const FILE: &str = "libarraycade.rlib";
const FOLDERS: [&str; 3] = ["src/boards/", "src/chapters/", "src/probe/"];
const FLAGS: [&str; 7] = [
    "src/lib.rs",
    "--crate-type=rlib",
    "--crate-name=arraycade",
    "-Copt-level=2",
    "-Ccodegen-units=4",
    "-Cembed-bitcode=no",
    "-Awarnings",
];

/// A copy of the compiled library, which is removed when this is dropped.
pub struct Library(Scratch);

impl Library {
    /// Takes it from the cache, or else compiles it.
    pub fn load(
        rustc: &Rustc,
        cache: &Cache,
        version: &str,
        cancel: Cancel,
    ) -> Result<Library, JudgeError> {
        // A check waits here for a `Preparation` that is under way.
        static COMPILING: Mutex<()> = Mutex::new(());
        let _guard = lock(&COMPILING);

        let mut files = vec![("src/lib.rs", include_str!("template/library.rs.in"))];
        files.extend(
            embedded::FILES
                .iter()
                .filter(|(path, _)| FOLDERS.iter().any(|start| path.starts_with(start))),
        );
        let checked: Vec<&str> =
            STEPS.iter().flat_map(|step| step.parts()).map(|part| part.name).collect();
        let key = CacheKind::Library.key((version, &files, checked));
        let library = Library(cache.scratch()?);
        if let Some(bytes) = cache.get(&key) {
            fs::write(library.path(), bytes)?;
            return Ok(library);
        }

        cache.expire();
        let folder = &library.0.path;
        for (path, text) in files {
            write_new(&folder.join(path), text.as_bytes())?;
        }
        for step in STEPS.iter() {
            fs::write(folder.join(step.model_file()), instrumented(step))?;
        }
        rustc.run(Tool::Rustc, folder, None, &FLAGS, cancel)?.must_succeed()?;
        cache.put(&key, &fs::read(library.path())?);
        Ok(library)
    }

    pub fn path(&self) -> PathBuf {
        self.0.path.join(FILE)
    }
}
