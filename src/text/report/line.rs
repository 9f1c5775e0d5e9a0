//! Lines that know what they are, so that whoever shows them need not read them.

use std::fmt::Display;

/// What a line is for. That decides its colour, and whether it may be wrapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The first line. It follows the step's name.
    Verdict,
    /// A paragraph on why it went wrong.
    Cause,
    Tip,
    /// Any other paragraph.
    Prose,
    /// A line of a picture or of code, which must stay as it is.
    Detail,
    /// The same, pointing at what is wrong.
    Alert,
    /// Something to type.
    Command,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextLine {
    pub role: Role,
    pub text: String,
}

impl Role {
    /// Each line of `text`, in this role.
    pub fn lines(self, text: &dyn Display) -> Vec<TextLine> {
        text.to_string()
            .lines()
            .map(|text| TextLine { role: self, text: text.trim_end().to_string() })
            .collect()
    }
}

impl TextLine {
    pub const BLANK: TextLine = TextLine { role: Role::Detail, text: String::new() };

    pub fn indented(lines: Vec<TextLine>) -> Vec<TextLine> {
        let indent = |line: TextLine| TextLine {
            text: format!("  {}", line.text).trim_end().to_string(),
            ..line
        };
        lines.into_iter().map(indent).collect()
    }

    /// The bare text of `lines`, each with its line end.
    pub fn join(lines: &[TextLine]) -> String {
        lines.iter().map(|line| format!("{}\n", line.text)).collect()
    }
}
