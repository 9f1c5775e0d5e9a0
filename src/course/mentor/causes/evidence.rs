//! What there is to reason from.

use crate::course::check::{Case, Part};
use crate::course::judge::Source;
use crate::course::wording::Wording;

pub struct Evidence<'a> {
    pub part: &'a Part,
    pub words: &'a Wording,
    pub source: &'a Source,
    /// Every case that ran, smallest first.
    pub cases: &'a [Case],
    /// Those that are wrong. The report shows the first.
    pub wrong: &'a [&'a Case],
}
