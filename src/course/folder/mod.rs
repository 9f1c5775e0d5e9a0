//! Writing a course folder, and changing it without losing a learner's work.

mod backup;
mod init;
mod template;

pub use backup::reset;
pub use init::{Changes, Refusal, init};
pub use template::bench_targets;
