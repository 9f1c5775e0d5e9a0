//! What confined code is told when it is refused, and how that is known again in its output.

/// Something that confined code tried, and that the system refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denied {
    File,
    Network,
    Process,
}

impl Denied {
    /// The error number that the code is given on Linux. Each has its own, so that it can be told.
    pub(super) const fn errno(self) -> u32 {
        match self {
            Denied::File => 13,
            Denied::Network => 100,
            Denied::Process => 95,
        }
    }

    /// The refusal that an `io::Error` in `text` tells of, whether `{}` or `{:?}` printed it.
    pub fn in_text(text: &str) -> Option<Denied> {
        [Denied::File, Denied::Network, Denied::Process].into_iter().find(|denied| {
            let errno = denied.errno();
            text.contains(&format!("(os error {errno})"))
                || text.contains(&format!("Os {{ code: {errno},"))
                || (*denied == Denied::Network && text.contains("failed to lookup address"))
        })
    }
}
