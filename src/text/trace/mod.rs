//! Code at work. `ai`, `spiral` and `win` show the chapters' algorithms, by calling their
//! functions. The other files show a trace of the learner's own code.

mod ai;
mod fields;
mod frame;
mod listing;
mod spiral;
mod value;
mod win;

pub use ai::ai;
pub use fields::shown_variables;
pub use frame::{TraceView, plain};
pub use listing::TraceReport;
pub use spiral::spiral;
pub use win::win;
