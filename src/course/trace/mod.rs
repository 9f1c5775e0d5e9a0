//! Running a learner's own code line by line. `docs/trace.md` says how it works.
//!
//! | File | Job |
//! |---|---|
//! | `copy` | makes a copy of the files that reports what it does |
//! | `events` | what a trace is made of |
//! | `recorder` | turns the copy's reports into events |
//! | `run` | compiles and runs the copy |
//! | `program` | a file with a `main`, which may read its input |

mod copy;
mod events;
mod program;
mod recorder;
mod run;

pub use copy::Hidden;
pub use events::{Contents, TraceEvent, Variable};
pub use program::{LooseProgram, example, trace_case};
pub use run::{MAX_EVENTS, Run, Trace};
