//! Chapter 7: a league of your own.
//!
//! In a **league**, every player meets every other. A **fixture** is one game on its list, and a
//! **round** is a set of games that can be played at the same time.

mod r#async;
mod design;
mod executor;
mod fixtures;
mod guard;
mod live;
mod lookups;
mod r#macro;
mod ratings;
mod remote;
mod results;
mod table;
mod types;

pub use r#async::{play_round, play_season, slow_game};
pub use design::{League, Name};
pub use executor::{block_on, join_all, now, sleep};
pub use fixtures::{Pair, fixtures, pairs};
pub use guard::{TrialMove, try_move, winning_move};
pub use live::{LiveGame, Scoreboard, start};
pub use lookups::{cancel, ending, length, winner_of};
pub use ratings::{expected, ranking, ratings};
pub use remote::Remote;
pub use results::{GameResult, LeagueError, TableRow};
pub use table::{beaten, points, table};
pub use types::{Ending, Fixture, LookupError};

pub use crate::{board, slot};
