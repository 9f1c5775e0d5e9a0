//! The format of a catalogue, which is a text file of named sentences:
//!
//! ```text
//! # A comment.
//! saved_games: Saved {count:,} {count:game|games} in {folder}. A long entry goes on in
//!   lines that are indented by two spaces.{br}
//!   This starts a new line.
//! ```
//!
//! A name in braces is a **slot**, and what follows its colon is its **form**. `build.rs` uses this
//! file too.

const LINE_BREAK: &str = "{br}";

/// The name and the text of each entry.
pub fn entries(catalogue: &str) -> Vec<(&str, String)> {
    let mut entries: Vec<(&str, String)> = Vec::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if let Some((more, (_, text))) = line.strip_prefix("  ").zip(entries.last_mut()) {
            if !text.ends_with(LINE_BREAK) {
                text.push(' ');
            }
            text.push_str(more);
        } else if let Some((name, text)) = line.split_once(": ") {
            entries.push((name, text.to_string()));
        }
    }
    entries
}

/// Replaces each slot of an entry with what `value` gives for its name and its form. Braces for
/// which it gives nothing stay as they are, so an entry may show Rust code.
pub fn fill(entry: &str, value: &mut dyn FnMut(&str, &str) -> Option<String>) -> String {
    let entry = entry.replace(LINE_BREAK, "\n");
    let mut pieces = entry.split('{');
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (slot, rest) = piece.split_once('}').unwrap_or_default();
        let (name, form) = slot.split_once(':').unwrap_or((slot, ""));
        text += &value(name, form).map_or_else(|| format!("{{{piece}"), |value| value + rest);
    }
    text
}
