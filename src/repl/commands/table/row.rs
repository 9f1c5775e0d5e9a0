//! A row of the table.

use crate::repl::commands::prelude::*;
use crate::repl::manual::About;

/// What is known of a command, and its function.
pub type Row = (About, fn(&mut Session, &mut CommandArgs) -> CommandResult);
