//! Writing a course folder, and changing it without losing a learner's work.

mod backup;
mod export;
mod init;
mod package;
mod template;

pub use backup::{reset, with_backup};
pub use export::{gather, is_vacant, write_package};
pub use init::{Refusal, init};
pub use package::{Module, modules};
pub use template::bench_targets;
