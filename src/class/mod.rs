//! A class's work. Only the students' exercises are read: the checks are this program's own.
//!
//! | File | Job |
//! |---|---|
//! | `roll` | from the teacher's arguments to students |
//! | `files`, `archive` | the files that a student has handed in, in folders and in zips |
//! | `naming`, `hand_in` | which of them answers a step |
//! | `marks` | judging all the answers |
//! | `summary` | what a teacher wants to know of the whole class |
//! | `tournament` | every champion against every other |
//! | `text` | all that in words, as CSV and as JSON |

mod archive;
mod files;
mod hand_in;
mod marks;
mod naming;
mod roll;
mod summary;
pub mod text;
mod tournament;

pub use marks::{Depth, Marks};
pub use roll::Roll;
pub use summary::Tally;
pub use tournament::Tournament;
