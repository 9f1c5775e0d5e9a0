//! From a learner's file to a [`Report`]. `check`, `watch`, `grade` and `cargo test` all come here.
//!
//! | File | Job |
//! |---|---|
//! | `course`, `source` | find and read the learner's files |
//! | `toolchain`, `rustc`, `library`, `preparation` | find the compiler, and compile the chapters |
//! | `compiler`, `glue`, `cache` | compile the files with the step's probes |
//! | `executable`, `confinement` | start the result, confined |
//! | `subject`, `server`, `program`, `crash` | get a response from a function, a program or tests |
//! | `trial`, `answer_key`, `own_model`, `own_tests` | put it through the check, and through its own tests |
//! | `stages`, `batch`, `report` | do all that in order, and say what came of it |

mod answer_key;
mod batch;
mod cache;
mod compiler;
mod confinement;
mod course;
mod crash;
mod error;
mod executable;
mod glue;
mod library;
mod outline;
mod own_model;
mod own_tests;
mod preparation;
mod program;
mod report;
mod rustc;
mod server;
mod source;
mod stages;
mod subject;
mod toolchain;
mod trial;
mod tripwire;

pub use crate::platform::process::{Cancel, MAX_OUTPUT};
pub use cache::CacheKind;
pub use compiler::{Compiler, Target};
pub use course::Course;
pub use error::{BuildError, JudgeError};
pub use executable::Executable;
pub use glue::GLUE;
pub use outline::outline;
pub use preparation::Preparation;
pub use report::{Extent, Failure, Finding, OwnTest, OwnTests, Report, Summary, Verdict};
pub use server::{Activity, ProbeServer};
pub use source::{MAX_FILE_SIZE, ReadError, Source, SourceFile, Unreadable, decode, read_text};
pub use stages::Judge;
pub use subject::Subject;
