//! The names that every check uses.

pub use super::cases::*;
pub use super::mistakes::*;
pub(crate) use crate::course::check::probe;
pub use crate::course::check::{Ask, Case, Crash, Defeat, Param, Part, ProbeCode};
pub use crate::message::join;
pub use crate::probe::prelude::*;
