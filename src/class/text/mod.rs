//! A class's grades in words, for the teacher, for a student and for other programs.

mod csv;
mod feedback;
mod json;
mod summary;

pub use csv::table;
pub use feedback::feedback;
pub use json::json;
pub use summary::summary;
