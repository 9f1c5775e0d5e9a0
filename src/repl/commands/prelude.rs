//! The names that most commands use.

pub use crate::course::syllabus::{self, STEPS, Step};
pub use crate::message::Message;
pub(crate) use crate::message::keys;
pub use crate::repl::args::{CommandArgs, quoted};
pub use crate::repl::error::{CommandError, CommandResult, refuse_if};
pub use crate::repl::progress::{Progress, busy};
pub use crate::repl::screen::Screen;
pub use crate::repl::session::{Session, course};
pub use crate::text::style::Tone;
