//! Confining a learner's code, and the compiler while it reads that code. docs/confinement.md says
//! what is enforced on each system.

mod denied;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;
mod rights;

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

pub use denied::Denied;
pub use rights::Sandbox;

/// Whether this system may have a way to confine a process. Only a test shows whether it works.
pub const IS_POSSIBLE: bool = cfg!(unix);
/// The variables that name the home folder and the temporary folder.
const FOLDER_VARIABLES: [&str; 5] = ["HOME", "TMPDIR", "USERPROFILE", "TEMP", "TMP"];

impl Sandbox<'_> {
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(&program);
        if self.is_enforced && cfg!(target_os = "macos") {
            command = Command::new("/usr/bin/sandbox-exec");
            command.arg("-p").arg(self.macos_profile()).arg(program);
        }
        #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
        if self.is_enforced {
            linux::confine(&mut command, self);
        }
        command.env_clear().current_dir(self.folder);
        command.envs(FOLDER_VARIABLES.map(|name| (name, self.folder)));
        // Windows cannot load its own libraries without this one.
        command.envs(std::env::var_os("SystemRoot").map(|path| ("SystemRoot", path)));
        command
    }

    /// The last rule that fits counts.
    fn macos_profile(&self) -> String {
        let subpath =
            |path: &Path| format!("(subpath {:?})", path.canonicalize().unwrap_or_default());
        let readable: String =
            self.readable.iter().filter(|path| path.exists()).map(|path| subpath(path)).collect();
        let folder = subpath(self.folder);
        let processes =
            if self.is_compiler { "" } else { "(deny process-fork)(deny signal (target others))" };
        format!(
            "(version 1)(allow default)(deny network*)(deny file-write*){processes}\
             (deny file-read-data (subpath \"/Users\") (subpath \"/Volumes\") \
             (subpath \"/private/tmp\") (subpath \"/private/var/folders\"))\
             (allow file-read-data {readable}{folder})\
             (allow file-write* {folder} (literal \"/dev/null\"))"
        )
    }
}
