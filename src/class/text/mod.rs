//! A class's marks in words, for the teacher, for a student and for other programs.

mod csv;
mod feedback;
mod json;
mod notes;
mod summary;
mod tournament;

pub use csv::{Dialect, table};
pub use feedback::feedback;
pub use json::json;
pub use notes::{choices, name, strays, troubles, whole_class};
pub use summary::summary;
pub use tournament::standings;
