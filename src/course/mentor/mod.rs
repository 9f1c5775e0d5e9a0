//! From a report to its causes and tips. Each is a record, whose words are in a catalogue.

mod diagnostic;
mod review;

pub use diagnostic::Diagnostic;
pub use review::Review;
