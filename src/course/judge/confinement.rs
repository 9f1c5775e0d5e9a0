//! Finding out whether code can be confined here, by letting a small program try to get out.

use std::fs;
use std::time::Duration;

use super::cache::Cache;
use super::error::JudgeError;
use super::executable::Executable;
use super::rustc::{Rustc, Tool};
use crate::message::Message;
use crate::platform::process::{Cancel, Stderr, Stopped};

/// What the test has shown.
pub struct Confinement {
    /// Whether a program works at all when it is confined.
    pub is_usable: bool,
    /// Why the confinement cannot be trusted, if it cannot.
    pub flaw: Option<Message>,
}

impl Confinement {
    /// If `rustc` does not work when it is confined, this sets it free.
    pub fn test(
        rustc: &mut Rustc,
        cache: &Cache,
        cancel: Cancel,
    ) -> Result<Confinement, JudgeError> {
        if !rustc.is_confined {
            return Ok(Confinement {
                is_usable: false,
                flaw: Some(message!(confinement_impossible)),
            });
        }
        let folder = cache.scratch()?;
        let decoy = folder.path.join("check.rs");
        fs::write(&decoy, include_str!("template/decoy.rs.in"))?;
        let compile =
            |rustc: &Rustc| rustc.run(Tool::Rustc, &folder.path, None, &["check.rs"], cancel);
        if !compile(rustc).is_ok_and(|compiled| compiled.succeeded) {
            rustc.is_confined = false;
            compile(rustc)?.must_succeed()?;
        }

        let executable = Executable::new(folder, cache, rustc, true);
        let arguments = |command: &mut std::process::Command| _ = command.arg(&decoy);
        let printed = executable
            .spawn(&arguments, Stderr::Separate, Duration::from_secs(30))
            .ok()
            .and_then(|mut process| {
                matches!(process.wait(&|| false), Stopped::Exited(status) if status.success())
                    .then(|| process.take_stdout())
            });
        let flaw = match printed.as_deref() {
            None => Some(message!(confinement_unusable)),
            Some("") => (!rustc.is_confined).then(|| message!(confinement_compiler)),
            Some("network") => Some(message!(confinement_network)),
            Some("processes") => Some(message!(confinement_processes)),
            Some(_) => Some(message!(confinement_files)),
        };
        Ok(Confinement { is_usable: printed.is_some(), flaw })
    }
}
