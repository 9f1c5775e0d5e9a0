//! What is said about an exported package.

use crate::course::folder::Module;
use crate::message::keys;

/// The package's README, and what the command says: a line for each step that may surprise.
pub fn describe(modules: &[Module], folder: &str) -> (String, String) {
    let mut readme = keys::export_readme.to_string();
    let mut summary = message!(export_done { folder }).to_string();
    for Module { path, step, origin, answer, .. } in modules {
        let Some(step) = step else { continue };
        let owner = if answer.is_empty() { keys::export_by_course } else { keys::export_by_author };
        readme += &format!("\n| `{path}` | {step} | {owner} |");
        if *origin != owner {
            summary += &format!("\n  {step}: {origin}");
        }
    }
    (readme + "\n", format!("{summary}\n{}", keys::export_next))
}
