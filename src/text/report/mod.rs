//! A report in words: the verdict and the counterexample.

mod case;
mod crash;
mod line;
mod verdict;

pub use case::compare;
pub use crash::{all_printed, crash, printed};
pub use line::{Role, TextLine};
pub use verdict::{describe, own_tests, unreadable};

pub use crate::course::wording::Wording;
pub use crate::message::sanitize;
