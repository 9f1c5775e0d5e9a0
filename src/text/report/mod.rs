//! A report in words: the verdict and the counterexample.

mod case;
mod crash;
mod line;
mod plain;
mod verdict;

pub use case::compare;
pub use crash::{crash, printed};
pub use line::{Role, TextLine};
pub use plain::{counted, sanitize, thousands};
pub use verdict::{describe, own_tests, unreadable};

pub use crate::course::wording::Wording;
