//! A row of the table.

use crate::repl::manual::About;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;

/// What is known of a command, and its function.
pub type Row = (About, fn(&mut Session, &mut Words) -> Result<(), Stop>);
