//! Writing a course folder, and changing it without losing a learner's work.

mod backup;
mod cycles;
mod export;
mod init;
mod package;
mod template;

pub use backup::{reset, with_backup};
pub use export::{Export, Origin, is_vacant};
pub use init::{Changes, Refusal, init};
pub use template::bench_targets;
