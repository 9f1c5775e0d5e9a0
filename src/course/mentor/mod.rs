//! From a report to its causes and tips.
//!
//! The mentor does not guess. It says what it has observed, and explains rules of Rust. It tells
//! the learner to change their code only by an edit that it has tried on a copy.
//!
//! | Module | Looks at |
//! |---|---|
//! | `diagnostic`, `pattern` | the compiler's JSON, and patterns in its messages and in code |
//! | `errors` | a compile error: the idea behind it, and the edits that may remove it |
//! | `causes` | wrong answers: how they relate to the right ones, and when they happen |
//! | `lints`, `tips` | the code itself, by the compiler's and clippy's warnings and a few of our own |
//! | `run` | a line-by-line run of the failing case |
//! | `edits` | what comes of an edit |
//! | `advice` | all of those, in order |

mod advice;
mod causes;
mod diagnostic;
mod edits;
mod errors;
mod lints;
mod pattern;
mod remark;
mod run;
mod tips;

pub use advice::Advice;
pub use diagnostic::Diagnostic;
pub use errors::Explanation;
pub use remark::Effect;
