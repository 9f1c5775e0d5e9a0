//! The engine: the sequel to chapter 4, for boards that alpha-beta alone cannot finish.
//!
//! A **line** is k cells in a row. It is **live** for a side while the other side has no mark on
//! it, and its free cells are the ones that it is **missing**. A **threat** is a live line that is
//! missing one cell. A **fork** is a move that makes threats on two cells, so that one block is
//! not enough. The **attacker** is the side whose win is in question; the other is the
//! **defender**. A **node** is one position that a search visits.
//!
//! | Module | Job |
//! |---|---|
//! | `value`, `choice` | the results, as data |
//! | `words` | the results, in English |
//! | `bits`, `lines` | sets of cells, and the lines of a grid |
//! | `budget` | counts nodes and says when to stop |
//! | `table` | remembers proofs, in bounded memory |
//! | `solver` | [`solve`] and [`analyze`]: exact values, on up to 64 cells |
//! | `player` | [`choose`]: a move on any board |
//! | `level` | [`Level`]: the player, made weaker |
//! | `review` | [`review()`]: the mistakes in a game |
//!
//! Every function takes a legal, unfinished position. The side to move follows from the counts.

mod bits;
mod budget;
mod choice;
mod level;
mod lines;
mod player;
mod review;
mod solver;
mod table;
mod value;
mod words;

pub use budget::{Effort, Limit};
pub use choice::{Choice, Found, Opinion, Reason, Step};
pub use level::Level;
pub use player::{balanced_opening, choose, choose_within};
pub use review::{Mistake, Review, Verdict, review};
pub use solver::{Analysis, MAX_SOLVED_CELLS, Solution, analyze, solve};
pub use value::Value;
