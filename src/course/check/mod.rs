//! What a check is made of: a [`Part`] for each function, with its cases and its known mistakes.

mod answer;
mod case;
mod kind;
mod parameter;
mod part;

pub use answer::{Answer, Crash, Location};
pub use case::Case;
pub use kind::{CheckKind, Item, Ran, Script};
pub use parameter::{Defaults, Param, complete, split};
pub(crate) use part::probe;
pub use part::{Ask, Code, Defeat, Part, Test};
