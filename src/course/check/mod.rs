//! What a check is made of: a [`Part`] for each function, with its cases and its known mistakes.

mod case;
mod kind;
mod parameter;
mod part;
mod response;

pub use case::Case;
pub use kind::{CheckKind, ProgramInput, Ran};
pub use parameter::{Defaults, Param, complete, split};
pub(crate) use part::probe;
pub use part::{Ask, Defeat, Part, ProbeCode};
pub use response::{Crash, Location, Response};
