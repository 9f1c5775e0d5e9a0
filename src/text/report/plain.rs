//! Small pieces of text.

pub use crate::message::{sanitize, thousands};

/// Such as `1 case` and `5,478 cases`.
pub fn counted(number: usize, thing: &str) -> String {
    format!("{} {thing}{}", thousands(number as u64), if number == 1 { "" } else { "s" })
}
