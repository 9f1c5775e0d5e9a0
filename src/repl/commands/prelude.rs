//! The names that every command uses.

pub(crate) use crate::message::keys;
pub use crate::repl::args::CommandArgs;
pub use crate::repl::error::{CommandError, CommandResult};
pub use crate::repl::session::Session;
