//! Data as words and pictures. Nothing here reads input or prints, and nothing reads this text back.

pub mod arena;
pub mod board;
pub mod chart;
pub mod excerpt;
pub mod export;
pub mod markdown;
pub mod mentor;
pub mod record;
pub mod refusal;
pub mod report;
pub mod review;
pub mod shuffled;
pub mod spiral;
pub mod step;
pub mod style;
pub mod trace;
pub mod wrap;
