//! `edit`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use super::prelude::*;
use crate::platform::signals;
use crate::repl::paths;
use crate::repl::screen::variable;

/// If the user has set no editor, the first of these that is installed opens. Those that are
/// easiest for a beginner come first.
const COMMON_EDITORS: [&str; 6] = ["nano", "micro", "code", "notepad", "vim", "vi"];
/// In the terminal of VS Code, these are tried before them.
const VS_CODE: [&str; 3] = ["code", "codium", "code-insiders"];

pub fn edit(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    open_editor(session.last_step(args)?)
}

/// Opens the learner's file in their editor, and waits for that. No shell is involved.
pub fn open_editor(step: &Step) -> CommandResult {
    let file = step.file();
    let path = course()?.root.join(&file);
    refuse_if(!path.exists(), message!(edit_no_file { file, id: step.id }))?;
    let setting =
        ["VISUAL", "EDITOR"].map(variable).into_iter().find(|name| !name.trim().is_empty());
    let words = match setting {
        Some(program) if Path::new(&program).is_file() => vec![program],
        setting => paths::split(&setting.unwrap_or_default()),
    };
    let (editor, ended) = match words.split_first() {
        Some((editor, args)) => (editor.as_str(), run(editor, args, &path)),
        None => {
            let vs_code = VS_CODE.into_iter().filter(|_| variable("TERM_PROGRAM") == "vscode");
            let mut runs = vs_code.chain(COMMON_EDITORS).map(|name| (name, run(name, &[], &path)));
            runs.find(|(_, ended)| ended.is_ok()).ok_or(message!(edit_no_editor { file }))?
        }
    };
    // A Ctrl-C in the editor was meant for the editor.
    signals::clear_interrupt();
    let editor = quoted(editor);
    let status = ended.map_err(|error| message!(edit_cannot_start { editor, error }))?;
    refuse_if(!status.success(), message!(edit_failed { editor, status, file }))
}

fn run(editor: &str, args: &[String], path: &Path) -> io::Result<ExitStatus> {
    // The rest of a script must not reach the editor as keys.
    let input = || if io::stdin().is_terminal() { Stdio::inherit() } else { Stdio::null() };
    let start = |program| Command::new(program).args(args).arg(path).stdin(input()).status();
    // On Windows, some editors are started by a script of their name.
    match start(editor.to_string()) {
        Err(_) if cfg!(windows) => start(format!("{editor}.cmd")),
        ended => ended,
    }
}
