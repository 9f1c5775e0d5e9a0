//! From a report to its causes and tips. Each is a record, whose words are in a catalogue.
//!
//! The mentor does not guess. It states a cause only if the evidence shows it, and otherwise a
//! pattern that holds on every case.
//!
//! | Module | Looks at |
//! |---|---|
//! | `diagnostic` | the compiler's JSON |
//! | `errors` | a compile error: the idea behind it, or the habit from another language |
//! | `causes` | wrong answers: how they relate to the right ones, and when they happen |
//! | `lints`, `tips` | the code itself, by the compiler's and clippy's warnings and a few of our own |
//! | `advice` | all of those, in order |

mod advice;
mod causes;
mod diagnostic;
mod errors;
mod lints;
mod remark;
mod tips;

pub use advice::Advice;
pub use diagnostic::Diagnostic;
pub use errors::Explanation;
