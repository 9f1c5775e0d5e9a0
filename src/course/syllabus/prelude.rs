//! The names that every check uses.

pub use super::cases::*;
pub use super::mistakes::*;
pub(crate) use crate::course::check::probe;
pub use crate::course::check::{Ask, Case, Code, Crash, Defeat, Param, Part};
pub use crate::probe::prelude::*;
