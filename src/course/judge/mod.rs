//! From a learner's file to a [`Report`]. `check`, `watch`, `grade` and `cargo test` all come here.
//!
//! | File | Job |
//! |---|---|
//! | `course`, `source` | find and read the learner's files |
//! | `toolchain`, `compiler`, `glue`, `cache` | compile them with the step's probes |
//! | `child`, `command`, `deadline` | run the result, within limits |
//! | `trial`, `answer_key`, `own_model`, `own_tests` | put it through the check, and through its own tests |
//! | `subject`, `program`, `outline` | get an answer from a function, a program, tests or the text |
//! | `judge`, `batch`, `report` | do all that in order, and say what came of it |

mod answer_key;
mod batch;
mod cache;
mod child;
mod command;
mod compiler;
mod course;
mod deadline;
mod error;
mod glue;
mod outline;
mod own_model;
mod own_tests;
mod program;
mod report;
mod source;
mod stages;
mod subject;
mod toolchain;
mod trial;
mod tripwire;

pub use cache::{Cache, digest};
pub use child::{Activity, Child, MAX_OUTPUT};
pub use command::{Finished, run};
pub use compiler::{Compiler, Executable, Format, Target};
pub use course::Course;
pub use error::{Cancel, JudgeError};
pub use glue::GLUE;
pub use outline::outline;
pub use own_tests::OwnTests;
pub use report::{Extent, Failure, Finding, Report, Summary, Verdict};
pub use source::{MAX_FILE_SIZE, ReadError, Source, Unreadable, decode, read_text};
pub use stages::Judge;
pub use subject::Subject;
