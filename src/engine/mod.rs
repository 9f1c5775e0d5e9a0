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
//! | `decision` | what the player returns: a move, and the reason for it |
//! | `bits` | sets of cells |
//! | `budget` | counts nodes and says when to stop |
//! | `table` | remembers proofs, in bounded memory |
//! | `solver` | [`solve`] and [`analyze`]: exact values, on up to 64 cells |
//! | `player` | [`choose`]: a move on any board. A [`Level`] is the same player, made weaker. |
//! | `review` | [`review()`]: the mistakes in a game |
//!
//! Every function takes a legal, unfinished position. The side to move follows from the counts.
//! Inside a search, a cell is one number, which counts from 0, row by row.

mod bits;
mod budget;
mod decision;
mod player;
mod review;
mod solver;
mod table;

pub use budget::{Effort, Limit};
pub use decision::{Decision, MoveReason};
pub use player::{Level, choose};
pub use review::{Mistake, Rating, Review, Variation, review};
pub use solver::{Analysis, GameValue, MAX_SOLVED_CELLS, analyze, solve};
