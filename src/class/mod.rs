//! A class's work. Only the students' exercises are read: the checks are this program's own.
//!
//! | File | Job |
//! |---|---|
//! | `roll` | from the teacher's arguments to students |
//! | `files`, `archive` | the files that a student has handed in, in folders and in zips |
//! | `hand_in` | which of them answers a step |
//! | `marks` | judging all the answers |
//! | `summary` | what a teacher wants to know of the whole class |
//! | `tournament` | every champion against every other |

mod archive;
mod files;
mod hand_in;
mod marks;
mod roll;
mod summary;
mod tournament;

pub use archive::{Fault, MOST_ENTRIES, MOST_NESTING, MOST_PACKED, MOST_UNPACKED};
pub use files::Trouble;
pub use hand_in::{Answer, Choice, HandIn, Reason};
pub use marks::{Depth, Mark, Marks, Row};
pub use roll::{Roll, Student};
pub use summary::{Cause, Likeness, Tally};
pub use tournament::{Forfeit, Standing, Tournament};

/// Told how many pieces of work are done, and of how many. `true` means that the work is no longer
/// wanted.
pub type Tick<'a> = &'a (dyn Fn(usize, usize) -> bool + Sync);
