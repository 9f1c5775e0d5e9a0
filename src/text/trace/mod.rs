//! The chapters' algorithms at work, step by step. Each trace calls the chapter's own functions.

mod ai;
mod spiral;
mod win;

pub use ai::ai;
pub use spiral::spiral;
pub use win::win;
