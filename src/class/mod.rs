//! A class's work. Only the students' exercises are read: the checks are this program's own.
//!
//! | File | Job |
//! |---|---|
//! | `naming`, `owner` | what a file's name says: its step, and whose file it is |
//! | `roster` | from the teacher's arguments to students |
//! | `files`, `archive` | the files that a student has handed in, in folders and in zips |
//! | `hand_in` | which of them could answer each step |
//! | `judging` | judging all the answers |
//! | `grade` | what came of one |
//! | `summary` | what a teacher wants to know of the whole class |
//! | `tournament` | every champion against every other |
//! | `text` | all that in words, as CSV and as JSON |
//! | `output` | writing it to files, and never into a hand-in |

mod archive;
mod files;
pub mod grade;
mod hand_in;
pub mod judging;
pub mod naming;
pub mod output;
mod owner;
pub mod roster;
mod summary;
pub mod text;
pub mod tournament;
