//! The course. Each folder uses only those above it in this table, and none prints.
//!
//! | Folder | Job |
//! |---|---|
//! | `rust` | reads Rust source |
//! | `check` | what a check is made of |
//! | `syllabus` | the steps, each a row and a check |
//! | `api` | the chapters' public items |
//! | `wording` | shows a value in the words of a step |
//! | `judge` | compiles and runs a learner's file, and gives a `Report` |
//! | `trace` | runs a learner's file line by line |
//! | `mentor` | finds the cause of a failure, and tips for a pass |
//! | `folder` | writes, updates and resets a course folder |

pub mod api;
pub mod check;
pub mod folder;
pub mod judge;
pub mod mentor;
pub mod rust;
pub mod syllabus;
pub mod trace;
pub mod wording;
